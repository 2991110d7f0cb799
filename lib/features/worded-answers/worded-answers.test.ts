import { afterAll, beforeEach, expect, test } from "vitest";
import { incidentSetting, modelSetting } from "@/lib/core/settings/assistant";
import { failing, startFakeModel } from "@/lib/testing/fake-model";
import { press } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";

const model = await startFakeModel();
afterAll(model.close);
const shop = await openSharedShop({ env: model.env("openai-compatible") });
const BODY = "We mend any kettle for $15 within 10 days. Bring the receipt.";
await shop.ops("POST", "/articles", { title: "Kettle repairs", body: BODY, questions: ["Do you do repairs?"] });

const answering =
  (text: string, quote: string, title = "Kettle repairs") =>
  ({ passages }) => ({
    sentences: [{ text, quote, passage: passages.find((each) => each.title === title).number }],
  });
const ask = async (question: string) => {
  const buyer = await shop.buyer();
  return { buyer, turn: await press(buyer, { type: "store_question", question }) };
};

beforeEach(async () => {
  await shop.set(modelSetting, { wordedAnswers: true });
  await shop.set(incidentSetting, { forceLocalInterpreter: false });
});

test("an answer that passes is shown with its source, and the trace has passages, answer and verdict", async () => {
  model.willAnswer(answering("Yes, for $15.", "We mend any kettle for $15"));
  const { buyer, turn } = await ask("Can you do repairs on my kettle? I am at jo@example.org");
  expect(turn.text).toBe("Yes, for $15.");
  expect(model.calls[0]?.body).not.toContain("jo@example");
  expect((await buyer.tap("Source: Kettle repairs")).text).toContain(BODY);
  const { turns } = await shop.ops("GET", `/conversations/${buyer.id}/trace`);
  expect(turns[0].toolRuns[0].output).toMatchObject({
    verdict: "shown",
    passages: expect.arrayContaining([expect.objectContaining({ quote: BODY })]),
    sentences: [{ text: "Yes, for $15.", quote: "We mend any kettle for $15" }],
  });
});

test.each([
  ["invents a price", answering("Yes, for $5.", "We mend any kettle")],
  ["shows a link of its own", answering("Yes: pay at mend.example/pay", "We mend any kettle")],
  ["finds nothing", { sentences: [] }],
  ["fails", failing(400)],
])("a model that %s is replaced by the article", async (_, reply) => {
  model.willAnswer(reply);
  expect((await ask("Can you do repairs on my kettle?")).turn.text).toBe(BODY);
  expect(model.calls).toHaveLength(1);
});

test("a product's passage has no price, and its price and stock are never the model's to word", async () => {
  const buyer = await shop.buyer();
  const about = (aspect: "detail" | "price" | "stock") =>
    press(buyer, { type: "product_question", product: { words: "steel kettle" }, question: "What about it?", aspect });
  model.willAnswer(answering("It is made of steel.", "Steel", "Steel Kettle"));
  expect((await about("detail")).text).toContain("It is made of steel.");
  expect((await about("price")).text).toContain("$24.50");
  await about("stock");
  expect(model.calls).toHaveLength(1);
  expect(model.calls[0]?.prompt).not.toContain("24.5");
});

test("nothing is sent for a listed question, with the switch off, or during an incident", async () => {
  model.willAnswer(answering("Yes.", "We mend"));
  expect((await ask("do you do repairs")).turn.text).toBe(BODY);
  await shop.set(incidentSetting, { forceLocalInterpreter: true });
  await ask("Can you do repairs on my kettle?");
  await shop.set(incidentSetting, { forceLocalInterpreter: false });
  await shop.set(modelSetting, { wordedAnswers: false });
  await ask("Can you do repairs on my kettle?");
  expect(model.calls).toEqual([]);
});
