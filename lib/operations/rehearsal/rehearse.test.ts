import { afterAll, expect, test } from "vitest";
import { assistantSetting, modelSetting } from "@/lib/core/settings/assistant";
import { progressIn } from "@/lib/core/vocabulary/rehearsal";
import { watch } from "@/lib/platform/live/watch";
import { encoderStatus } from "@/lib/platform/models/encoder";
import { commands, startFakeModel } from "@/lib/testing/fake-model";
import { http } from "@/lib/testing/http";
import { markersIn, plantMarkers } from "@/lib/testing/markers";
import { openSharedShop, openShop } from "@/lib/testing/shop";
import { openConnectedShop } from "@/lib/testing/stores/connected-shop";
import { addShirt, orderAtStore } from "@/lib/testing/stores/store-orders";
import { answerAgain, answerBothWays, saySame } from "./answer-again";
import { readPastTurns } from "./past-turns";

const model = await startFakeModel();
afterAll(model.close);
const shop = await openSharedShop();

const QUESTION = "Do you run pottery classes?";
const CLASSES = { title: "Pottery classes", body: "Classes run every Saturday at ten.", questions: [QUESTION] };
const UNRELATED = { title: "Parking", body: "Bicycles can be left in the yard." };
const rehearse = (draft, at = shop) => at.ops("POST", "/rehearsals", draft);
const saysNow = async (text: string) => (await (await shop.buyer()).say(text)).text;

const asker = await shop.buyer();
const unanswered = await asker.say(QUESTION);
await (await shop.buyer()).say("do you have a zibbet");

// A purchase, with its ids, its digest and its time limit, that has since been ordered.
const shopper = await shop.buyer();
await shopper.say("add two linen aprons");
const withCart = await shopper.say("flarn the gribble");
await shopper.checkOut();
await shopper.confirm((await shopper.say("checkout")).surface("confirmation"));
const afterOrder = await shopper.say("flarn the gribble");
shop.app.advance(3 * 86_400_000);

test("a draft that bears on nothing changes nothing, whatever ids and time have done", async () => {
  expect(await rehearse({ article: UNRELATED })).toEqual({ replayed: 6, changed: [], checks: [] });
});

test("a new article shows the reply that it would change, old beside new", async () => {
  expect((await rehearse({ article: CLASSES })).changed).toEqual([
    { conversationId: asker.id, position: 1, text: QUESTION, before: unanswered.text, after: CLASSES.body },
  ]);
  expect((await rehearse({ article: { ...CLASSES, published: false } })).changed).toEqual([]);
});

test("a taught phrase is answered with the cart as it was then", async () => {
  const { changed } = await rehearse({ phrase: { text: "flarn the gribble", intent: "view_cart" } });
  expect(changed.map(({ position }) => position)).toEqual([afterOrder.position, withCart.position]);
  expect(changed[0].after).not.toContain("Linen Apron");
  expect(changed[1].after).toContain("2 × Linen Apron");
});

test("a synonym shows the product that would be found", async () => {
  const { changed } = await rehearse({ synonym: { phrase: "zibbet", meaning: "Insulated Flask" } });
  expect(changed).toEqual([
    expect.objectContaining({ text: "do you have a zibbet", after: expect.stringContaining("Insulated Flask") }),
  ]);
});

test("it writes and locks nothing, and buyers get nothing of the draft, during it or after", async () => {
  const draft = {
    article: CLASSES,
    phrase: { text: "flarn the gribble", intent: "view_cart" },
    synonym: { phrase: "zibbet", meaning: "Insulated Flask" },
  };
  const asked = () => Promise.all([QUESTION, "flarn the gribble", "do you have a zibbet"].map(saysNow));
  // A replica's caches are cold, so the rehearsal is what fills them.
  const replica = await shop.app.replica();
  const run = (app) => http(app, "POST", "/api/v1/ops/rehearsals", { token: shop.admin.key, body: draft });
  expect((await run(replica)).json.changed).toHaveLength(4);
  const writing = replica.statements.filter((text) => /\b(insert|update|delete|lock|begin|for share)\b/i.test(text));
  expect(writing.filter((text) => !text.includes("staff_credentials"))).toEqual([]);
  expect((await (await shop.buyer()).through(replica).say(QUESTION)).text).toBe(unanswered.text);

  const before = await asked();
  const [, during] = await Promise.all([run(shop.app), asked()]);
  expect([during, await asked()]).toEqual([before, before]);
});

test("an edit takes the place of its article, and unpublishing takes it away", async () => {
  const { id } = await shop.ops("POST", "/articles", CLASSES);
  const edited = await rehearse({ article: { ...CLASSES, id, body: "Classes have moved to Sundays." } });
  expect(edited.changed[0]).toMatchObject({ before: CLASSES.body, after: "Classes have moved to Sundays." });
  const withdrawn = await rehearse({ article: { ...CLASSES, id, published: false } });
  expect(withdrawn.changed[0]).toMatchObject({ before: CLASSES.body, after: unanswered.text });
});

test("what moves in the shop between the two answers is not put down to the draft", async () => {
  const buyer = await shop.buyer();
  await buyer.say("add two linen aprons");
  const [turn] = await readPastTurns(shop.app, [{ conversationId: buyer.id, ...(await buyer.say("show my cart")) }]);
  const atFirst = await answerAgain(shop.app, turn);
  // The draft is first read just after the answer without it.
  const draft = {
    get phrase() {
      turn.cart = { ...turn.cart, totalMinor: 1 };
      return undefined;
    },
  };
  const answers = await answerBothWays(shop.app, turn, draft);
  expect([saySame(answers), saySame({ ...answers, before: atFirst })]).toEqual([true, false]);
});

test("its progress reaches the other replicas", async () => {
  const heard = watch(await shop.app.replica(), ["rehearsal"]);
  const { replayed } = await rehearse({ article: UNRELATED, progressId: "mine" });
  const notes = [];
  await expect
    .poll(async () => notes.push(...(await heard.next(100)).map(progressIn)) && notes.at(-1), { timeout: 10_000 })
    .toEqual({ progressId: "mine", done: replayed, total: replayed });
  heard.close();
});

test("it ends when its caller has gone", async () => {
  const options = { token: shop.admin.key, body: { article: UNRELATED }, signal: AbortSignal.abort() };
  expect((await http(shop.app, "POST", "/api/v1/ops/rehearsals", options)).json.code).toBe("rehearsal_stopped");
});

test.each([
  [{}, "invalid_body"],
  [{ article: { ...CLASSES, id: "art_gone" } }, "article_not_found"],
  [{ phrase: { text: "?!", intent: "help" } }, "no_words"],
  [{ synonym: { phrase: "zibbet", meaning: "Trombone" } }, "unknown_meaning"],
])("%j is refused as saving it would be", async (draft, code) => {
  expect((await shop.call("POST", "/rehearsals", draft)).json.code).toBe(code);
});

test("a draft reaches messages that are only like it, and those that needed no article before", async () => {
  const own = await openShop();
  const texts = async (draft) => (await rehearse(draft, own)).changed.map(({ text }) => text);
  await (await own.buyer()).say("please flarn my gribble now");
  expect(await texts({ phrase: { text: "flarn the gribble", intent: "view_cart" } })).toHaveLength(1);

  await (await own.buyer()).say("is there a guarantee?");
  const warranty = {
    title: "Warranty",
    body: "Everything has two years of cover.",
    questions: ["Is there a warranty?"],
  };
  if ((await encoderStatus(own.app)).ready)
    expect(await texts({ article: warranty })).toContain("is there a guarantee?");

  await (await own.buyer()).say("do you have kettles?");
  const article = { title: "Range", body: "See the catalogue.", questions: ["Do you have kettles?"] };
  expect(await texts({ article })).toContain("do you have kettles?");
});

test("no planted value is in a message, a reply or a check", async () => {
  const own = await openShop();
  const buyer = await plantMarkers(own);
  const replies = (await buyer.events()).filter(({ replyTo }) => replyTo);
  for (const { replyTo: position } of replies) {
    const mark = { expects: "words", value: "88 vexmoor yallowby", note: "Ring zorvath quillimane" };
    await own.ops("POST", "/checks", { conversationId: buyer.id, position, ...mark });
  }
  const result = await rehearse({ phrase: { text: "do you have a unicycle", intent: "checkout" } }, own);
  expect(result.checks).toHaveLength(replies.length);
  expect(markersIn(JSON.stringify([result, await own.ops("GET", "/checks")]))).toEqual([]);
  expect(own.app.logged.join()).not.toContain("A rehearsed turn failed");
});

test("it asks no language model", async () => {
  const own = await openShop({ env: model.env("openai-compatible") });
  await own.set(assistantSetting, { interpreter: "model", shadow: true });
  await own.set(modelSetting, { use: "always", wordedAnswers: true });
  const question = "what is your warranty policy?";
  model.willAnswer(commands(["store_question", { question }]));
  await (await own.buyer()).say(question);
  await own.app.idle();
  expect(model.calls).not.toEqual([]);
  model.willAnswer(commands(["help"]));
  const article = { title: "Warranty policy", body: "Everything has a warranty of two years." };
  const { changed } = await rehearse({ article }, own);
  await own.app.idle();
  expect([changed[0]?.after, model.calls]).toEqual([article.body, []]);
});

test("it asks no connected store, and answers from the copies of its orders", async () => {
  const { shop: own, store, sweep } = await openConnectedShop("woocommerce");
  const shirt = await addShirt(store);
  await sweep();
  const lines = [{ variantId: shirt.variants["SHIRT-S"], quantity: 1 }];
  const { buyer, number } = await orderAtStore(own, store, { lines, paid: true });
  await buyer.say("flarn the gribble");
  await own.app.idle();
  const calls = [];
  store.beforeCall = (kind) => void calls.push(kind);
  const { changed } = await rehearse({ phrase: { text: "flarn the gribble", intent: "track_order" } }, own);
  expect(changed[0].after).toContain(number);
  await own.app.idle();
  expect(calls).toEqual([]);
});
