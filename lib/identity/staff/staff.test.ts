import { describe, expect, test } from "vitest";
import { staffCredentials } from "@/drizzle/schema/identity";
import { LIMITS } from "@/lib/core/limits";
import { openApp, openSharedApp } from "@/lib/testing/app";
import { http } from "@/lib/testing/http";
import { mailTo } from "@/lib/testing/mail";
import { testStaff } from "@/lib/testing/staff";
import { StaffBrowser } from "@/lib/testing/staff-browser";
import { PASSWORD_LINK_DAYS } from "./credentials";
import { ensureFirstAdministrator } from "./first-administrator";
import { resetPassword } from "./passwords";

const OPS_API_KEY = "the-key-from-the-environment";
const app = await openSharedApp({ env: { OPS_API_KEY } });
const admin = await testStaff(app, "admin");
const password = "three unrelated words";

const ops = (method: string, path: string, body?: unknown, token = admin.key) =>
  http(app, method, `/api/v1/ops${path}`, { token, body });
const invite = async (email: string) =>
  (await ops("POST", "/staff", { email, name: "Wren Abara", role: "agent" })).json;
const follow = (link: string, chosen = password) =>
  http(app, "POST", "/api/v1/staff/password", { body: { token: link.split("#")[1], password: chosen } });

describe("an invitation", () => {
  test("is emailed, sets a password once, and is audited", async () => {
    const { member, link } = await invite("Wren@Example.com");
    expect(member).toMatchObject({ email: "wren@example.com", status: "invited" });
    expect((await mailTo(app, member.email))[0]?.text).toContain(link);
    expect((await invite("wren@example.com")).code).toBe("email_taken");

    expect((await follow(link, "short")).status).toBe(400);
    const twice = await Promise.all([follow(link), follow(link)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect(await new StaffBrowser(app).signIn({ ...member, password })).toBeNull();
    const { items } = (await ops("GET", `/audit?target=${member.id}`)).json;
    expect(items.map(({ action }) => action)).toEqual(["staff.sign_in", "staff.set_password", "staff.add"]);
  });

  test("ends when it is replaced or grows old, and is no API key", async () => {
    const { member, link } = await invite("late@example.com");
    expect((await ops("GET", "/account", undefined, link.split("#")[1])).status).toBe(401);
    const { link: second } = (await ops("POST", `/staff/${member.id}/password-links`)).json;
    expect((await follow(link)).json.code).toBe("link_expired");
    app.advance(PASSWORD_LINK_DAYS * 24 * 3600_000);
    expect((await follow(second)).json.code).toBe("link_expired");
  });
});

test("a forgotten password is reset by an emailed link, and asking tells nothing about who is on the staff", async () => {
  const { staff } = await testStaff(app, "ops");
  const ask = (email: string) => http(app, "POST", "/api/v1/staff/password-links", { body: { email } });
  const [known, unknown] = [await ask(staff.email), await ask("nobody@example.com")];
  expect([known.status, known.text]).toEqual([unknown.status, unknown.text]);
  await app.idle();
  expect(await mailTo(app, "nobody@example.com")).toEqual([]);
  const link = (await mailTo(app, staff.email))[0]?.text?.match(/http\S+/)?.[0] ?? "";
  expect((await follow(link)).json).toEqual({ email: staff.email });
});

test("the first administrator is made once, OPS_API_KEY acts as them, and a reset signs them out", async () => {
  const first = await ensureFirstAdministrator(app);
  expect(await ensureFirstAdministrator(app)).toBeNull();
  expect((await ops("GET", "/account", undefined, OPS_API_KEY)).json).toMatchObject({ email: first?.email });
  const browser = new StaffBrowser(app);
  expect(await browser.signIn(first)).toBeNull();
  const reset = await resetPassword(app);
  expect(await browser.who()).toBeNull();
  expect(await browser.signIn(reset.ok && reset.value)).toBeNull();
});

describe("an API key", () => {
  test("is stored hashed, shown once, and revoked only by its owner", async () => {
    const owner = await testStaff(app, "agent");
    const { id, key } = (await ops("POST", "/account/keys", { label: "Warehouse" }, owner.key)).json;
    expect((await ops("GET", "/account", undefined, key)).json.id).toBe(owner.staff.id);
    const kept = [
      await app.db.select().from(staffCredentials),
      (await ops("GET", "/account/keys", undefined, key)).json,
    ];
    expect(JSON.stringify([kept, (await ops("GET", "/audit")).json, app.logged])).not.toContain(key.slice(4, -4));

    expect((await ops("DELETE", `/account/keys/${id}`)).status).toBe(404);
    expect((await ops("DELETE", `/account/keys/${id}`, undefined, owner.key)).status).toBe(200);
    expect((await ops("GET", "/account", undefined, key)).status).toBe(401);
  });

  test("follows its owner's role, and does not come back with them", async () => {
    const { staff, key } = await testStaff(app, "admin");
    const statusAfter = async (change: object) => {
      await ops("PATCH", `/staff/${staff.id}`, change);
      return (await ops("GET", "/staff", undefined, key)).status;
    };
    expect(await statusAfter({ name: "Ines Varga" })).toBe(200);
    expect(await statusAfter({ role: "ops" })).toBe(403);
    expect(await statusAfter({ active: false })).toBe(401);
    expect(await statusAfter({ active: true })).toBe(401);
  });

  test("cannot be had past the limit, even side by side", async () => {
    const { key } = await testStaff(app, "agent");
    const asked = Array.from({ length: LIMITS.keysPerStaffMember }, () =>
      ops("POST", "/account/keys", { label: "Key" }, key),
    );
    const refused = (await Promise.all(asked)).filter(({ status }) => status !== 201);
    expect(refused.map(({ json }) => json.code)).toEqual(["too_many_keys"]);
  });
});

test("the last administrator stays, even when two remove each other at once", async () => {
  const shop = await openApp();
  const [a, b] = [await testStaff(shop, "admin"), await testStaff(shop, "admin")];
  const change = (by, whom, body: object) =>
    http(shop, "PATCH", `/api/v1/ops/staff/${whom.staff.id}`, { token: by.key, body });
  const [first, second] = await Promise.all([change(a, b, { active: false }), change(b, a, { role: "agent" })]);
  expect([first.status, second.status].filter((status) => status === 200)).toHaveLength(1);

  const last = first.status === 200 ? a : b;
  const body = { email: "invited@example.com", name: "Not here yet", role: "admin" };
  expect((await http(shop, "POST", "/api/v1/ops/staff", { token: last.key, body })).status).toBe(201);
  expect((await change(last, last, { active: false })).json.code).toBe("last_administrator");
  expect((await change(last, last, { role: "ops" })).json.code).toBe("last_administrator");
});
