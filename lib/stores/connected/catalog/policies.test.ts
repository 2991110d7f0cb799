import { describe, expect, test } from "vitest";
import { answerStoreQuestion } from "@/lib/commerce/articles/queries/answer";
import { ARTICLE_VECTORS_CHORE } from "@/lib/commerce/articles/vectors";
import { LIMITS } from "@/lib/core/limits";
import { openShopAndStore, STORE_KINDS } from "@/lib/testing/stores/connected-shop";
import { storeView } from "@/lib/testing/stores/mirrored";
import { findPassages } from "@/lib/understanding/model/passages";

const POLICIES = {
  "Shipping policy": `<h2>Rates</h2><p>Standard shipping is $7, and takes three to five days.</p>
    <h2>International</h2><p>We send parcels to Canada and the EU.</p>`,
  "Refund policy": `<p>You have 21 days after your parcel arrives to ask for a return.<br><br>
    <strong>Exchanges</strong><br>Send the item back, and we will post another size.</p>`,
};

async function openWithPolicies(kind, policies = POLICIES) {
  const opened = await openShopAndStore(kind);
  for (const [title, html] of Object.entries(policies)) opened.store.setPolicy(title, html);
  await opened.connect();
  await opened.shop.runChore(ARTICLE_VECTORS_CHORE);
  return opened;
}

const articlesOf = async (shop) => (await shop.ops("GET", "/articles?limit=200")).items;

describe.each(STORE_KINDS)("%s", (kind) => {
  test("policies become articles by heading, and are kept in step with what staff have added", async () => {
    const { shop, store, sync } = await openWithPolicies(kind);
    const [refunds, exchanges, abroad, rates] = await articlesOf(shop);
    expect([refunds, exchanges, abroad, rates].map(({ title }) => title)).toEqual([
      ...["Refund policy", "Refund policy: Exchanges", "Shipping policy: International", "Shipping policy: Rates"],
    ]);
    expect((await shop.call("PATCH", `/articles/${rates.id}`, { body: "Free!" })).json.code).toBe("article_mirrored");
    expect((await shop.call("DELETE", `/articles/${rates.id}`)).json.code).toBe("article_mirrored");
    await shop.ops("PATCH", `/articles/${rates.id}`, { questions: ["Postage?"], published: false });

    store.setPolicy("Shipping policy", "<h2>Rates</h2><p>Shipping is $8.</p>");
    await sync();
    expect(await articlesOf(shop)).toEqual([
      refunds,
      exchanges,
      expect.objectContaining({ id: rates.id, body: "Shipping is $8.", questions: ["Postage?"], published: false }),
    ]);
  });
});

test("the store's policies answer in place of our settings", async () => {
  const { shop } = await openWithPolicies("woocommerce");
  const expected = {
    "what is your return policy?": "21 days",
    "how much is shipping": "$7",
    "how long does delivery take": "three to five days",
    "do you ship to canada": "Canada and the EU",
  };
  for (const [question, part] of Object.entries(expected))
    expect((await (await shop.buyer()).say(question)).text).toContain(part);
  for (const question of ["how can I pay?", "do prices include tax", "are you hiring"])
    expect(await answerStoreQuestion(shop.app, question)).toEqual([]);
});

test("with no policy, our settings still answer nothing but the opening hours, until the store is disconnected", async () => {
  const { shop } = await openWithPolicies("shopify", {});
  const questions = [
    "how much is shipping",
    "what is your return policy?",
    "how can I pay?",
    "is VAT included?",
    "when are you open",
  ];
  async function topics() {
    const found = [];
    for (const question of questions)
      found.push(...(await answerStoreQuestion(shop.app, question)), ...(await findPassages(shop.app, question, [])));
    return [...new Set(found.map(({ source }) => source.topic))].sort();
  }
  expect(await topics()).toEqual(["hours"]);
  await shop.ops("DELETE", "/store");
  expect(await topics()).toEqual(["hours", "payment", "returns", "shipping", "tax"]);
});

test("where there is no room for every section, the longest policy is cut short, with a warning", async () => {
  const { shop, store, connect } = await openShopAndStore("shopify");
  store.setPolicy("Terms", "<h2>Clause</h2><p>Words.</p>".repeat(LIMITS.articles));
  store.setPolicy("Shipping policy", POLICIES["Shipping policy"]);
  await connect();
  const { items, next } = await shop.ops("GET", "/articles?limit=200");
  expect([items[0].title, items.length, next]).toEqual(["Shipping policy: International", LIMITS.articles, null]);
  expect((await storeView(shop)).warnings).toContainEqual(expect.stringMatching(/^2 sections .* did not fit/));
});
