import { expect, test } from "vitest";
import { retentionSetting } from "@/lib/core/settings/shop";
import { press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";

const shop = await openSharedShop();
const operator = await testStaff(shop.app, "ops");
const QUESTION = "Do you run pottery classes?";
const CLASSES = { title: "Pottery classes", body: "Classes run every Saturday at ten.", questions: [QUESTION] };
const article = await shop.ops("POST", "/articles", { ...CLASSES, published: false });
const subjects = async (query: string, key?: string) =>
  (await shop.ops("GET", `/checks/subjects?${query}`, undefined, key)).items;
const [flask] = await subjects("kind=product&search=FLASK", operator.key);

async function marked(text: string, expects: string, value: string) {
  const buyer = await shop.buyer();
  const { position } = await buyer.say(text);
  const { id } = await shop.ops(
    "POST",
    "/checks",
    { conversationId: buyer.id, position, expects, value },
    operator.key,
  );
  return { buyer, id };
}
const listed = async (id: string) => (await shop.ops("GET", "/checks")).items.find((each) => each.id === id);
const verdictOf = async (id: string, draft) =>
  (await shop.ops("POST", "/rehearsals", draft)).checks.find((each) => each.id === id)?.verdict;

const PUBLISHED = { article: { ...CLASSES, id: article.id } };
const SYNONYM = { synonym: { phrase: "zibbet", meaning: "Insulated Flask" } };

test.each([
  [QUESTION, "article", article.id, PUBLISHED, "mended"],
  [QUESTION, "article", article.id, { article: CLASSES }, "failing"],
  [QUESTION, "words", "EVERY saturday!", PUBLISHED, "mended"],
  [QUESTION, "words", "every sat", PUBLISHED, "failing"],
  [QUESTION, "without_words", "Saturday", PUBLISHED, "broken"],
  ["do you have a zibbet", "product", flask.id, SYNONYM, "mended"],
  ["add the insulated flask", "product", flask.id, PUBLISHED, "passing"],
  ["flarn it", "intent", "view_cart", { phrase: { text: "flarn it", intent: "view_cart" } }, "mended"],
  ["show my cart", "intent", "view_cart", { phrase: { text: "show my cart", intent: "help" } }, "broken"],
])("“%s”, marked with %s, gets its verdict (%#)", async (text, expects, value, draft, verdict) => {
  const { id } = await marked(text, expects, value);
  expect(await verdictOf(id, draft)).toBe(verdict);
  await shop.ops("DELETE", `/checks/${id}`);
  expect(await listed(id)).toBeUndefined();
});

test("a reply to a button or a confirmation is checked too, though neither is a typed message", async () => {
  const buyer = await shop.buyer({ APRON: 1 });
  const tapped = await press(buyer, { type: "store_question", question: QUESTION });
  const ordered = await buyer.confirm(await buyer.checkOut());
  const mark = (position: number, expects: string, value: string) =>
    shop.call("POST", "/checks", { conversationId: buyer.id, position, expects, value });
  expect((await mark(tapped.position, "intent", "help")).json.code).toBe("nothing_typed");
  const { changed, checks } = await mark(tapped.position, "article", article.id)
    .then(() => mark(ordered.position, "words", ordered.surface("order").number))
    .then(() => shop.ops("POST", "/rehearsals", PUBLISHED));
  expect(checks.map(({ verdict }) => verdict).sort()).toEqual(["mended", "passing"]);
  expect(changed.map(({ conversationId }) => conversationId)).not.toContain(buyer.id);
  expect(await shop.list("orders", buyer)).toHaveLength(1);
});

test("marking again replaces the check, and the list says how it stands today", async () => {
  const { buyer, id } = await marked(QUESTION, "words", "Sunday");
  await shop.ops("POST", "/checks", { conversationId: buyer.id, position: 1, expects: "article", value: article.id });
  expect(await shop.ops("GET", `/checks/marks?conversationId=${buyer.id}`)).toEqual({ positions: [1] });
  expect(await listed(id)).toMatchObject({ text: QUESTION, expected: "Pottery classes", passes: false });
  expect([await subjects("kind=article"), await subjects("kind=article", operator.key)]).toEqual([
    [{ id: article.id, title: CLASSES.title }],
    [],
  ]);
  await shop.ops("PATCH", `/articles/${article.id}`, { published: true });
  expect(await listed(id)).toMatchObject({ passes: true, reply: CLASSES.body });
  await shop.ops("DELETE", `/articles/${article.id}`);
  expect(await listed(id)).toMatchObject({ passes: false, expected: null });
});

test.each([
  [{ position: 2 }, "reply_not_found"],
  [{ conversationId: "conv_none" }, "reply_not_found"],
  [{ expects: "article" }, "article_not_found"],
  [{ expects: "product" }, "product_not_found"],
  [{ expects: "intent" }, "unknown_intent"],
  [{ value: "?!" }, "no_words"],
])("a mark with %j is refused", async (fields, code) => {
  const buyer = await shop.buyer();
  await buyer.say("hello");
  const mark = { conversationId: buyer.id, position: 1, expects: "words", value: "toString", ...fields };
  expect((await shop.call("POST", "/checks", mark)).json.code).toBe(code);
});

test("a check is exported and erased with its buyer, and goes with retention", async () => {
  const [erased, aged] = [await marked("hello", "words", "howdy"), await marked("hello", "words", "ahoy")];
  const marksOf = async ({ buyer }) => (await shop.ops("GET", `/checks/marks?conversationId=${buyer.id}`)).positions;
  const buyerId = await shop.buyerId(erased.buyer);
  expect((await shop.call("GET", `/buyers/${buyerId}/export`)).text).toContain("howdy");
  await shop.ops("POST", `/buyers/${buyerId}/erasure`, { reason: "Asked" });
  expect([await marksOf(erased), await marksOf(aged)]).toEqual([[], [1]]);
  const again = { conversationId: erased.buyer.id, position: 1, expects: "words", value: "howdy" };
  expect((await shop.call("POST", "/checks", again)).status).toBe(404);

  shop.app.advance(31 * 86_400_000);
  expect(await verdictOf(aged.id, SYNONYM)).toBe("failing");
  await shop.set(retentionSetting, { conversationDays: 30 });
  await shop.runChore("retention");
  expect(await marksOf(aged)).toEqual([]);
});

test("an agent marks only behind a case, and only an administrator replaces somebody else's check", async () => {
  const [buyer, agent] = [await shop.buyer(), await testStaff(shop.app, "agent")];
  const body = {
    conversationId: buyer.id,
    position: (await buyer.say("hello")).position,
    expects: "words",
    value: "Hi",
  };
  const tries = [];
  for (const key of [agent.key, shop.admin.key, operator.key])
    tries.push(await shop.call("POST", "/checks", body, key));
  expect(tries.map(({ json }) => json.code)).toEqual(["reply_not_found", undefined, "marked_by_another"]);
});
