import { encode } from "next-auth/jwt";
import { describe, expect, test, vi } from "vitest";
import { incidentSetting } from "@/lib/core/settings/assistant";
import { SETTINGS } from "@/lib/core/settings/registry";
import { issueCredential } from "@/lib/identity/staff/credentials";
import { transact } from "@/lib/platform/db/transact";
import { withApp } from "@/lib/server/current-app";
import { PAGE_ACCESS, ROUTE_ACCESS } from "@/lib/testing/access";
import { fetchRoute, ROUTE_FILES } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";
import { sessionCookie } from "./session-cookie";

// Next gives these only inside a request of its own server.
const request = vi.hoisted(() => ({ headers: new Headers() }));
vi.mock("next/headers", () => ({ headers: async () => request.headers }));
vi.mock("next/server", async (original) => ({ ...(await original()), connection: async () => {} }));

const shop = await openSharedShop({ products: [] });
const { app } = shop;
const ROLES = ["agent", "ops", "admin"] as const;
const UNKNOWN = "Say who may use each new one in lib/testing/access.ts";

const members = Object.fromEntries(await Promise.all(ROLES.map(async (role) => [role, await testStaff(app, role)])));
const buyer = await shop.buyer();

describe("every route", () => {
  const known = Object.entries(ROUTE_ACCESS).flatMap(([callers, table]) =>
    table
      .trim()
      .split(/\n\s*/)
      .flatMap((line) => {
        const words = line.split(" ");
        return words.slice(0, -1).map((method) => ({ method, path: words.at(-1), callers: callers.split(" ") }));
      }),
  );

  test("is in the table", async () => {
    const files = await Promise.all(Object.entries(ROUTE_FILES).map(async ([path, load]) => [path, await load()]));
    const found = files.flatMap(([path, handlers]) => Object.keys(handlers).map((method) => `${method} ${path}`));
    expect(known.map(({ method, path }) => `${method} ${path}`).sort(), UNKNOWN).toEqual(found.sort());
  });

  function expectedFor(caller: string, callers: string[]) {
    if (callers.includes("anyone") || callers.includes(caller)) return "admitted";
    return caller in members && !callers.includes("buyer") ? "403 wrong_role" : "401 unauthenticated";
  }

  async function outcomeOf(response: Response) {
    if (response.status < 400) await response.body?.cancel();
    const code = response.status < 400 ? "" : (await response.json()).code;
    return ["unauthenticated", "wrong_role", "internal_error"].includes(code)
      ? `${response.status} ${code}`
      : "admitted";
  }

  test.each(["stranger", "buyer", ...ROLES])(
    "admits or refuses a caller who is %s as the table says",
    async (caller) => {
      const [expected, outcomes] = [{}, {}];
      for (const { method, path, callers } of known) {
        // A buyer of their own for the route that signs one out.
        const isBuyer = caller === "buyer";
        const token = isBuyer ? (method === "DELETE" ? await shop.buyer() : buyer).token : members[caller]?.key;
        const response = await fetchRoute(app, method, path.replace(/\{\w+\}/g, "none"), { token });
        outcomes[`${method} ${path}`] = await outcomeOf(response);
        expected[`${method} ${path}`] = expectedFor(caller, callers);
      }
      expect(outcomes).toEqual(expected);
    },
  );
});

test("of the settings, an operator changes only the incident switches, and cannot read the discount codes", async () => {
  const statusOf = async (method: string, key: string) =>
    (await shop.call(method, `/settings/${key}`, method === "GET" ? undefined : {}, members.ops.key)).status;
  const changeable = [];
  for (const { key } of SETTINGS) if ((await statusOf("PATCH", key)) === 200) changeable.push(key);
  expect(changeable).toEqual([incidentSetting.key]);
  expect([await statusOf("GET", "shop"), await statusOf("GET", "discounts")]).toEqual([200, 403]);
});

describe("every console page", () => {
  const pages = Object.fromEntries(
    Object.entries(import.meta.glob("/app/console/**/page.tsx")).map(([file, load]) => [
      file.replace(/^\/app\/console|\/\([^)]+\)|\/page\.tsx$/g, "") || "/",
      load,
    ]),
  );
  const known = Object.entries(PAGE_ACCESS).flatMap(([callers, table]) =>
    table.split(/\s+/).map((path) => ({ path, callers: callers.split(" ") })),
  );

  test("is in the table", () => {
    expect(known.map(({ path }) => path).sort(), UNKNOWN).toEqual(Object.keys(pages).sort());
  });

  async function cookieOf(caller: string) {
    if (!(caller in members)) return "";
    const { name, secret } = sessionCookie(app);
    const session = await transact(app, (tx) => issueCredential(tx, members[caller].staff.id, "session"));
    return `${name}=${await encode({ secret, token: { session: session.secret } })}`;
  }

  /** The page alone, without its layout, as Next renders it on a navigation. */
  async function outcomeOf(path: string) {
    const { default: page } = await pages[path]();
    try {
      await withApp(app, () => page({ params: Promise.resolve({ id: "none" }), searchParams: Promise.resolve({}) }));
      return "admitted";
    } catch (error) {
      if (!error.digest) throw error;
      return /sign-in|no-access/.exec(error.digest)?.[0] ?? "admitted";
    }
  }

  test.each(["stranger", ...ROLES])("admits or turns away a visitor who is %s as the table says", async (caller) => {
    request.headers = new Headers({ cookie: await cookieOf(caller) });
    const [expected, outcomes] = [{}, {}];
    for (const { path, callers } of known) {
      outcomes[path] = await outcomeOf(path);
      const refusal = caller in members ? "no-access" : "sign-in";
      expected[path] = callers.includes("anyone") || callers.includes(caller) ? "admitted" : refusal;
    }
    expect(outcomes).toEqual(expected);
  });
});
