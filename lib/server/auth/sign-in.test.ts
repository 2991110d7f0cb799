import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { staffMembers } from "@/drizzle/schema/identity";
import { RATES } from "@/lib/core/limits";
import { SESSION_MS } from "@/lib/identity/staff/credentials";
import { hashPassword } from "@/lib/identity/staff/password-hash";
import { spendRate } from "@/lib/platform/rates/spend";
import { openSharedApp } from "@/lib/testing/app";
import { fetchRoute, http } from "@/lib/testing/http";
import { testStaff } from "@/lib/testing/staff";
import { StaffBrowser } from "@/lib/testing/staff-browser";
import { returnAddress } from "./return-address";

const app = await openSharedApp({ env: { RATE_LIMITS: "on" } });
const admin = await testStaff(app, "admin");
const password = "three unrelated words";
const passwordHash = await hashPassword(password);

async function member() {
  const { staff } = await testStaff(app, "agent");
  await app.db.update(staffMembers).set({ passwordHash }).where(eq(staffMembers.id, staff.id));
  return { ...staff, password };
}

async function signedIn(who) {
  const browser = new StaffBrowser(app, randomUUID());
  expect(await browser.signIn(who)).toBeNull();
  return browser;
}

async function spend(rate: keyof typeof RATES, key: string, times: number) {
  for (let spent = 0; spent < times; spent++) await spendRate(app, rate, key);
}

test("a wrong password and an unknown address get one answer, and the right one a cookie that scripts cannot read", async () => {
  const who = await member();
  const browser = new StaffBrowser(app);
  expect(await browser.signIn({ ...who, password: "not\0it" })).toBe("wrong_sign_in");
  expect(await browser.signIn({ ...who, email: "nobody@example.com" })).toBe("wrong_sign_in");
  expect(await browser.who()).toBeNull();

  const { csrfToken } = (await browser.request("GET", "/api/auth/csrf")).json;
  const body = new URLSearchParams({ csrfToken, email: ` ${who.email.toUpperCase()}`, password }).toString();
  const { headers } = await browser.request("POST", "/api/auth/callback/credentials", { body });
  expect(headers.getSetCookie().join("\n")).toMatch(/^throughline\.session=.*HttpOnly; SameSite=Lax$/m);
  expect(await browser.who()).toBe(who.email);
  expect(app.logged.join()).not.toContain(who.email);
});

describe("attempts", () => {
  test("are limited for an account, from any address and side by side, until the window ends", async () => {
    const who = await member();
    await spend("signInsPerAccount", who.email, RATES.signInsPerAccount.points - 1);
    const guesses = [1, 2, 3].map((n) => new StaffBrowser(app, `192.0.2.1${n}`).signIn({ ...who, password: "guess" }));
    expect((await Promise.all(guesses)).sort()).toEqual(["rate_limited", "rate_limited", "wrong_sign_in"]);
    expect(await new StaffBrowser(app).signIn(who)).toBe("rate_limited");
    app.advance(RATES.signInsPerAccount.seconds * 1000);
    expect(await new StaffBrowser(app).signIn(who)).toBeNull();
  });

  test("are limited for a network address, whatever it claims to forward", async () => {
    const who = await member();
    await spend("signInsPerAddress", "192.0.2.99", RATES.signInsPerAddress.points);
    const browser = new StaffBrowser(app, "192.0.2.99");
    const { csrfToken } = (await browser.request("GET", "/api/auth/csrf")).json;
    const { headers } = await browser.request("POST", "/api/auth/callback/credentials", {
      body: new URLSearchParams({ csrfToken, email: who.email, password }).toString(),
      headers: { "x-forwarded-for": "192.0.2.100" },
    });
    expect(headers.get("location")).toContain("error=rate_limited");
  });
});

test("another site can neither sign a browser in or out, nor write with its cookie", async () => {
  const who = await member();
  const stranger = new StaffBrowser(app);
  await stranger.post("callback/credentials", { email: who.email, password, csrfToken: "guessed" });
  expect(await stranger.who()).toBeNull();

  const browser = await signedIn(who);
  await browser.post("signout", { csrfToken: "guessed" });
  const write = async (headers) =>
    (await browser.request("POST", "/api/v1/ops/account/keys", { body: { label: "Key" }, headers })).status;
  expect(await write({ "sec-fetch-site": "cross-site" })).toBe(401);
  expect(await write({ "sec-fetch-site": "same-site" })).toBe(401);
  expect(await write({ origin: "https://elsewhere.example" })).toBe(401);
  expect(await write({ origin: "null" })).toBe(401);
  expect(await write({ "sec-fetch-site": "same-origin" })).toBe(201);
  expect(await write({ origin: app.env.PUBLIC_URL })).toBe(201);
});

test("no step, however odd, is a server error", async () => {
  const browser = new StaffBrowser(app);
  const { csrfToken } = (await browser.request("GET", "/api/auth/csrf")).json;
  const failed = [];
  for (const action of ["providers", "csrf", "session", "signin", "signout", "callback", "error", "_log"]) {
    for (const rest of ["", "/credentials", "/oidc"].flatMap((each) => [
      each,
      `${each}?callbackUrl=%00&error=Configuration`,
      `${each}?error=%0A字`,
    ])) {
      for (const body of [undefined, `csrfToken=${csrfToken}&callbackUrl=/%0A字`]) {
        const { status } = await browser.request(body ? "POST" : "GET", `/api/auth/${action}${rest}`, { body });
        if (status >= 500) failed.push(`${body ? "POST" : "GET"} ${action}${rest}`);
      }
    }
  }
  expect(failed).toEqual([]);
});

const ENDINGS = {
  "signing out": ({ browser }) => browser.post("signout"),
  deactivation: ({ who }) =>
    http(app, "PATCH", `/api/v1/ops/staff/${who.id}`, { token: admin.key, body: { active: false } }),
  "signing out from another browser": async ({ who }) =>
    (await signedIn(who)).request("DELETE", "/api/v1/ops/account/sessions"),
};

const replica = await app.replica();

test.each(Object.keys(ENDINGS))("after %s, another tab's cookie gets 401 and its stream closes", async (ending) => {
  const who = await member();
  const browser = await signedIn(who);
  const headers = { cookie: browser.cookie };
  const stream = await fetchRoute(replica, "GET", "/api/v1/ops/live", { headers });
  expect(stream.status).toBe(200);
  const closed = stream.text();

  await ENDINGS[ending]({ browser, who });
  await closed;
  expect((await http(replica, "GET", "/api/v1/ops/account", { headers })).status).toBe(401);
  expect((await http(replica, "GET", "/api/v1/ops/live", { headers })).status).toBe(401);
});

test("changing a password needs the old one, and signs out every other browser", async () => {
  const who = await member();
  const [here, there] = await Promise.all([signedIn(who), signedIn(who)]);
  const change = (currentPassword: string) =>
    here.request("PUT", "/api/v1/ops/account/password", {
      body: { currentPassword, password: "four other words now" },
    });
  expect((await change("wrong")).json.code).toBe("wrong_password");
  expect((await change(password)).status).toBe(200);
  expect([await here.who(), await there.who()]).toEqual([who.email, null]);
  expect(await there.signIn({ ...who, password: "four other words now" })).toBeNull();
});

test("a session ends on the server after a week, whatever its cookie says", async () => {
  const browser = await signedIn(await member());
  app.advance(SESSION_MS);
  expect(await browser.who()).toBeNull();
});

test.each([
  ["/console/inbox?case=case_1", "/console/inbox?case=case_1"],
  ["https://elsewhere.example/console/orders", "/console/orders"],
  ["//elsewhere.example", "/console"],
  ["/\\elsewhere.example", "/console"],
  ["javascript:alert(1)", "/console"],
  ["/console/sign-in", "/console"],
])("asked to return to %s, sign-in goes to %s", (asked, address) => {
  expect(returnAddress(asked)).toBe(address);
});
