import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { TestBuyer } from "@/lib/testing/buyer";
import { http } from "@/lib/testing/http";
import { placedOrder, press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const { app } = shop;
const { number, address } = await placedOrder(shop, { KETTLE: 1 });
const HOUR_MS = 3600_000;

const trust = (siteVouchesForEmail: boolean) => shop.ops("PATCH", "/settings/order-access", { siteVouchesForEmail });

async function sign(claims: object): Promise<string> {
  const key = new TextEncoder().encode((await shop.ops("POST", "/widget/secret", {})).secret);
  const exp = Math.floor((app.now().getTime() + HOUR_MS) / 1000);
  return new SignJWT({ exp, email: address.email.toUpperCase(), ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .sign(key);
}

async function signIn(claims: object = {}): Promise<TestBuyer> {
  const body = { customerToken: await sign({ sub: randomUUID(), ...claims }) };
  const { json } = await http(app, "POST", "/api/v1/widget/customers", { body });
  return new TestBuyer(app, json.id, json.token);
}

async function seesOrder(buyer: TestBuyer): Promise<boolean> {
  return (await press(buyer, { type: "track_order", orderNumber: number })).surface("order") !== undefined;
}

test("the site's email opens orders only if the shop trusted it at sign-in, and still does", async () => {
  const early = await signIn();
  expect(await seesOrder(early)).toBe(false);
  await trust(true);
  const late = await signIn();
  expect([await seesOrder(early), await seesOrder(late)]).toEqual([false, true]);
  await trust(false);
  expect(await seesOrder(late)).toBe(false);
});

test.each([{ email: "other@example.com" }, { email: "nonsense" }, { email_verified: false }])(
  "a token with %j opens nothing",
  async (claims) => {
    await trust(true);
    expect(await seesOrder(await signIn(claims))).toBe(false);
  },
);

test("it runs out with the token, and only that customer's next token renews it", async () => {
  await trust(true);
  const buyer = await signIn({ sub: "renewing" });
  app.advance(HOUR_MS + 1000);
  const renew = async (sub: string) =>
    (
      await http(app, "PUT", "/api/v1/widget/customers", {
        token: buyer.token,
        body: { customerToken: await sign({ sub }) },
      })
    ).status;
  expect([await renew("somebody else"), await seesOrder(buyer)]).toEqual([422, false]);
  expect([await renew("renewing"), await seesOrder(buyer)]).toEqual([200, true]);
});

test("it ends with signing out, with a change of address, and with the secret", async () => {
  await trust(false);
  const unvouched = await signIn({ sub: "leaving" });
  await trust(true);
  await http(app, "DELETE", "/api/v1/session", { token: (await signIn({ sub: "leaving" })).token });
  expect(await seesOrder(unvouched)).toBe(false);

  const moved = await signIn({ sub: "moving" });
  await signIn({ sub: "moving", email: "new@example.com" });
  expect(await seesOrder(moved)).toBe(false);

  const buyer = await signIn();
  await shop.ops("POST", "/widget/secret", { rotate: true });
  expect(await seesOrder(buyer)).toBe(false);
});
