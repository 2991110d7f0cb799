import { expect, test } from "vitest";
import { TIMES } from "@/lib/core/limits";
import { replayFile } from "@/lib/operations/replay/replay-file";
import { http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";
import { openShopAndStore } from "@/lib/testing/stores/connected-shop";
import { STORE_MUG } from "@/lib/testing/stores/mirrored";

const shop = await openSharedShop();

let visits = 0;
const pageOf = (sku: string) => ({ product: { sku }, visit: String(++visits) });
const on = (buyer, page) => (text: string) => buyer.send({ text, page });
const skusIn = async (buyer) => (await shop.cart(buyer)).lines.map(({ sku, quantity }) => `${quantity} ${sku}`);
const traceOf = (buyer) => shop.ops("GET", `/conversations/${buyer.id}/trace`);

test.each([
  ["MUG-WHITE", "does this come in blue?", /Stoneware Mug.*Blue|Blue.*Stoneware Mug/is],
  ["CAMPMUG-RED", "does this come in blue?", /Enamel Camp Mug.*Red/is],
  ["TEAPOT", "is it in stock?", /Iron Teapot.*sold out/is],
  ["APRON", "how much is this?", /Linen Apron.*\$18\.00/],
  ["APRON", "add this", /Added Linen Apron/],
  ["JACKET-BLUE-M", "is it waterproof?", /taped seams/],
  ["APRON", "how much is the desk lamp?", /Desk Lamp.*\$55\.00/],
])("on the page of %s, “%s” is answered", async (sku, text, answer) => {
  expect((await on(await shop.buyer(), pageOf(sku))(text)).text).toMatch(answer);
});

test("a product named since arriving comes before the page's, until the buyer comes to the page again", async () => {
  const buyer = await shop.buyer();
  const say = on(buyer, pageOf("APRON"));
  await say("how much is the desk lamp?");
  await say("add it");
  await on(buyer, pageOf("APRON"))("add this");
  expect(await skusIn(buyer)).toEqual(["1 LAMP", "1 APRON"]);
});

test("so does one that a button has shown, but a button that shows none leaves the page its turn", async () => {
  const buyer = await shop.buyer();
  const [kettle] = (await buyer.say("show me kettles")).surface("products").items;
  const [apron, flask] = [pageOf("APRON"), pageOf("FLASK")];
  await buyer.send({ choice: kettle.view.value, page: apron });
  expect((await on(buyer, apron)("how much is it?")).text).toContain(kettle.title);
  await buyer.send({ choice: '{"type":"thanks"}', page: flask });
  expect((await on(buyer, flask)("how much is it?")).text).toContain("Insulated Flask");
});

test("a list keeps its numbers on a product's page", async () => {
  const buyer = await shop.buyer();
  const [first] = (await buyer.say("show me kettles")).surface("products").items;
  expect((await on(buyer, pageOf("APRON"))("add the first one")).text).toContain(`Added ${first.title}`);
});

test("a question about another product is dropped on arriving, and one about this product stands", async () => {
  const [leaves, stays] = [await shop.buyer(), await shop.buyer()];
  for (const buyer of [leaves, stays]) expect((await buyer.say("add a stoneware mug")).text).toMatch(/which colou?r/i);
  await on(leaves, pageOf("CAMPMUG-RED"))("add this in white");
  await on(stays, pageOf("MUG-BLUE"))("white");
  expect([await skusIn(leaves), await skusIn(stays)]).toEqual([["1 CAMPMUG-WHITE"], ["1 MUG-WHITE"]]);
});

test("a question about something else is still answered from a product's page", async () => {
  const buyer = await shop.buyer();
  await buyer.say("do you have a loyalty scheme?");
  expect((await shop.memory(buyer)).state.question.topic).toBe("ask_the_team");
  await on(buyer, pageOf("APRON"))("yes");
  expect(await shop.list("cases", buyer)).toHaveLength(1);
});

test("the page's product is meant again once what the chat showed is too old to point at", async () => {
  const say = on(await shop.buyer(), pageOf("APRON"));
  await say("how much is the desk lamp?");
  shop.app.advance(TIMES.referenceFreshMs + 1000);
  expect((await say("how much is this?")).text).toContain("Linen Apron");
});

test("a page names only one published product, and is otherwise ignored", async () => {
  const add = (title: string, sku: string, published = true) =>
    shop.ops("POST", "/catalog/products", { title, description: "", published, variants: [{ sku, priceMinor: 100 }] });
  const draft = await add("Secret Sieve", "SIEVE", false);
  const whisk = await add("Balloon Whisk", "SHARED");
  await add("Flat Whisk", "SHARED");
  const ask = async (product: object) => {
    const buyer = await shop.buyer();
    const { text } = await on(buyer, { product })("how much is this?");
    return [text, (await traceOf(buyer)).turns[0].reasoning.page];
  };
  const { text: withNoPage } = await (await shop.buyer()).say("how much is this?");
  const ignored = [{ productId: draft.productId }, { sku: "SIEVE" }, { sku: "SHARED" }, { store: "shopify", id: "1" }];
  for (const product of ignored) expect(await ask(product)).toEqual([withNoPage, { product: null }]);
  expect(await ask({ productId: whisk.productId })).toEqual([
    expect.stringContaining("Balloon Whisk"),
    { product: { productId: whisk.productId, title: "Balloon Whisk" } },
  ]);
});

test("a store's own id names its product on that platform's pages only, and the trace shows our id for it", async () => {
  const { shop, store, connect } = await openShopAndStore("woocommerce");
  const { id } = await store.addProduct(STORE_MUG);
  await connect();
  const buyer = await shop.buyer();
  const ask = (platform: string) => on(buyer, { product: { store: platform, id } })("how much is this?");
  expect((await ask("shopify")).text).not.toContain("Enamel Mug");
  expect((await ask("woocommerce")).text).toContain("Enamel Mug");
  const { productId } = (await shop.memory(buyer)).state.selected;
  const { turns } = await shop.ops("GET", `/conversations/${buyer.id}/trace`);
  expect(turns[1].nextState.selected.productId).toBe(productId);
});

test.each([{ product: {} }, { product: { sku: "x".repeat(201) } }, { product: { store: "shopify", id: "1_2" } }])(
  "the page %j is refused",
  async (page) => {
    const { id, token } = await shop.buyer();
    const body = { eventId: "one", text: "hello", page };
    expect((await http(shop.app, "POST", `/api/v1/conversations/${id}/messages`, { token, body })).status).toBe(400);
  },
);

test("a retry is a duplicate whatever page it comes from", async () => {
  const buyer = await shop.buyer();
  const first = await buyer.send({ text: "add this", page: pageOf("APRON") }, "one");
  for (const page of [pageOf("FLASK"), undefined])
    expect(await buyer.send({ text: "add this", page }, "one")).toMatchObject({
      outcome: "duplicate",
      text: first.text,
    });
  expect(await skusIn(buyer)).toEqual(["1 APRON"]);
});

test("turns from pages replay, from the record and from a redacted file", async () => {
  const buyer = await shop.buyer();
  const say = on(buyer, pageOf("MUG-BLUE"));
  for (const text of ["does this come in blue?", "how much is the desk lamp?", "add it"]) await say(text);
  await on(buyer, pageOf("APRON"))("add this");
  const replayed = { replayed: 4, firstDifference: null };
  expect(await shop.ops("GET", `/conversations/${buyer.id}/replay`)).toMatchObject({ ...replayed, readings: [] });
  const file = await shop.call("GET", `/conversations/${buyer.id}/replay/file`);
  expect((await replayFile(Buffer.from(file.text))).value).toMatchObject(replayed);
});
