import { afterAll, expect, test } from "vitest";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { storeApprovalsSetting } from "@/lib/core/settings/store";
import { ASSISTANT } from "@/lib/features";
import { FIXED_FIELDS, PERSONAL_FIELDS, SHOP_FIELDS, TEXT_FIELDS } from "@/lib/platform/redaction/allowlist";
import { SWEEP_CHORE } from "@/lib/stores/connected/catalog/ask-for-sweep";
import { ADDRESS } from "@/lib/testing/buyer";
import { raiseCase } from "@/lib/testing/cases";
import { codeSentTo } from "@/lib/testing/mail";
import { askToEdit, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { BUSINESS, signedInSeller, TestSeller } from "@/lib/testing/sellers";
import { openSharedShop } from "@/lib/testing/shop";
import { startFakeShopify } from "@/lib/testing/stores/shopify/fake";
import { addShirt, orderAtStore, written } from "@/lib/testing/stores/store-orders";
import { openStripeShop } from "@/lib/testing/stripe-shop";

const shop = await openSharedShop();
await shop.ops("PATCH", "/settings/sellers", { applications: true });
const EMAILS = { left: "plinkwort@example.org", applicant: "wrenfoltz@example.org", alerted: "quillomar@example.org" };

const buyer = await shop.buyer({ KETTLE: 1 });
await buyer.say("do you have an apron?");
await buyer.say("add two linen aprons to my cart");
await buyer.checkOut();
await shop.changeVariant("APRON", { priceMinor: 1900 });
await press(buyer, { type: "thanks" });
await press(buyer, { type: "remove_from_cart", product: {}, variantId: (await shop.variant("KETTLE")).id });
const { actionId } = await buyer.checkOut({ ...ADDRESS, line1: "88 vexmoor yallowby" });
await buyer.checkOut();
await buyer.send({ dismiss: { actionId } });
await buyer.confirm(await buyer.checkOut());
const [{ number }] = await shop.list("orders", buyer);
const raised = await raiseCase(shop, buyer);
await press(buyer, { type: "leave_email", email: EMAILS.left });
await shop.ops("POST", `/cases/${raised.id}/resolve`, {});
await press(buyer, { type: "rate_support", caseId: raised.id, rating: 4 });

const elsewhere = await shop.buyer();
await press(elsewhere, { type: "watch_stock", product: { words: "iron teapot" }, email: EMAILS.alerted });
await press(elsewhere, { type: "email_stock_alerts", code: await codeSentTo(shop.app, EMAILS.alerted) });
await press(elsewhere, { type: "stop_watching_stock", variantId: (await shop.variant("TEAPOT")).id });
await shop.set(orderAccessSetting, { statusByPostcode: true });
await press(elsewhere, { type: "track_order", orderNumber: number, postalCode: ADDRESS.postalCode });
await press(elsewhere, { type: "track_order", orderNumber: number, email: ADDRESS.email });
const code = await codeSentTo(shop.app, ADDRESS.email);
await elsewhere.say(code);
await press(elsewhere, { type: "request_human", orderNumber: number });

const seller = await signedInSeller(shop);
await seller.giveBusiness();
await seller.send({ type: "seller_discard_draft", draftId: await seller.draft("lamp"), sure: true });
await seller.send({ type: "seller_sign_out" });

const applicant = new TestSeller(shop, "", EMAILS.applicant, await shop.buyer());
await applicant.signIn();
await applicant.send({ type: "seller_apply", business: "Fernhollow Looms", message: "Blankets" });

const online = await openStripeShop();
const owing = await placedOrder(online.shop, { KETTLE: 1 });
await online.deliver("checkout.session.completed", online.stripe.pay(owing.id));
await owing.buyer.confirm(summaryIn(await askToEdit(online.shop, owing, { KETTLE: 2 })));
await online.shop.settle();
online.shop.app.advance(2 * 3600_000);
await online.shop.runChore("stripe-sessions");
await press(owing.buyer, { type: "pay_rest", orderNumber: owing.number });

const [connected, store] = [await openSharedShop({ products: [] }), await startFakeShopify()];
afterAll(() => store.close());
const lines = [{ variantId: (await addShirt(store)).variants["SHIRT-S"], quantity: 2 }];
await connected.ops("PUT", "/store", store.credentials);
await connected.runChore(SWEEP_CHORE);
await connected.set(storeApprovalsSetting, { edit: "buyer" });
const atStore = await orderAtStore(connected, store, { lines, paid: true });
await atStore.buyer.confirm(summaryIn(await askToEdit(connected, atStore, { "SHIRT-S": 1 })));
await written(connected, atStore);
await connected.fillCart(atStore.buyer, { "SHIRT-M": 1 });
await store.checkOut((await press(atStore.buyer, { type: "checkout" })).surface("link").url, ADDRESS);
await connected.ops("POST", "/store/sync");
await connected.runChore(SWEEP_CHORE);

const traces = await Promise.all(
  [buyer, elsewhere, seller.chat, applicant.chat].map(({ id }) =>
    shop.ops("GET", `/conversations/${id}/trace?limit=200`),
  ),
);
traces.push(await online.shop.ops("GET", `/conversations/${owing.buyer.id}/trace?limit=200`));
traces.push(await connected.ops("GET", `/conversations/${atStore.buyer.id}/trace?limit=200`));
const runs = traces.flatMap(({ turns }) => turns.flatMap(({ toolRuns }) => toolRuns));
const writes = runs.filter(({ tool }) => ASSISTANT.writes[tool]);

/** The fields that were hidden for being on no list, as a link and a country are meant to be. */
function unlisted(value, field = "") {
  if (PERSONAL_FIELDS.has(field) || ["url", "country"].includes(field)) return [];
  if (Array.isArray(value)) return value.flatMap((each) => unlisted(each, field));
  if (value && typeof value === "object") return Object.entries(value).flatMap(([key, each]) => unlisted(each, key));
  const isListed = [FIXED_FIELDS, SHOP_FIELDS, TEXT_FIELDS].some((fields) => fields.has(field));
  return !isListed && /^\[\w+ \d+\]$/.test(value) ? [field] : [];
}

test("these conversations make every kind of write", () => {
  expect([...new Set(writes.map(({ tool }) => tool))].sort()).toEqual(Object.keys(ASSISTANT.writes).sort());
});

test("every field of a write or a tool run is on the allowlist", () => {
  const hidden = runs.flatMap(({ tool, input, output }) =>
    unlisted([input, output]).map((field) => `${tool}.${field}`),
  );
  expect([...new Set(hidden)]).toEqual([]);
});

test("a write shows what it did, and nothing personal", () => {
  const shown = (type) => writes.filter(({ tool }) => tool === type).map(({ input }) => input);
  expect(shown("set_cart_line")).toMatchObject([{ title: "Linen Apron", sku: "APRON", quantity: 2 }]);
  expect(shown("end_action")).toContainEqual(expect.objectContaining({ event: "invalidate", why: "facts_changed" }));
  expect(shown("enter_code")[0]).toMatchObject({ outcome: "proven", purpose: expect.stringMatching(/^[a-z_]+$/) });
  const { name, line1, email, postalCode } = ADDRESS;
  const personal = [name, line1, email, `"${postalCode}"`, `"${code}"`, "vexmoor", "Fernhollow", seller.email];
  for (const value of [...personal, ...Object.values(EMAILS), ...Object.values(BUSINESS)])
    expect(JSON.stringify(writes)).not.toContain(value);
});
