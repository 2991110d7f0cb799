import { describe, expect, onTestFinished, test } from "vitest";
import { modelSetting } from "@/lib/core/settings/assistant";
import { ADDRESS } from "@/lib/testing/buyer";
import { commands, startFakeModel } from "@/lib/testing/fake-model";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";
import { addSampleArticles } from "./sample";

const { shop, newPhone } = await openWhatsappShop({ env: { RATE_LIMITS: "off" } });
const preview = (question) => shop.ops("GET", `/store-answers?question=${encodeURIComponent(question)}`);
const write = (title, body, ...questions) => shop.ops("POST", "/articles", { title, body, questions });

const LISTED = [
  ["What about shipping and returns for Jersey?", "Jersey has its own rules."],
  ["How much does shipping cost?", "Ask the ferryman."],
  ["Can I have it in 2 days?", "Two days are too few."],
  ["Can I have it in 10 days?", "Ten days will do."],
  ["Do you sell kettles?", "Kettles come in on Fridays."],
  ["Is this a scam? My card was stolen once", "Cards are safe with us."],
  ["Gift vouchers", "We have none."],
];
await addSampleArticles(shop.app);
for (const [at, [question, body]] of LISTED.entries()) await write(`Note ${at}`, body, question);

describe.each([
  ["as installed", shop.app],
  ["with no encoder", await shop.app.replica({ ENCODER: "off" })],
])("%s", (_, app) => {
  test.each(LISTED)("“%s” gets its article and nothing else, as the preview says", async (question, body) => {
    const buyer = (await shop.buyer()).through(app);
    expect((await buyer.say(question.toLowerCase().replaceAll("?", ""))).text).toBe(body);
    expect(await preview(question)).toMatchObject({ answers: [{ text: body, match: 1 }], takenFor: [] });
  });
});

test("a listed question is answered in the middle of checkout, and fills no field", async () => {
  const phone = newPhone();
  for (const text of ["add a linen apron to my cart", "check out"]) await phone.say(text);
  expect(await phone.say("gift vouchers")).toContain("We have none.");
  expect(await phone.say(ADDRESS.name)).toBe("Email?");
});

test("a language model is not asked about a listed question", async () => {
  const model = await startFakeModel();
  onTestFinished(model.close);
  model.willAnswer(commands(["view_cart"]));
  await shop.set(modelSetting, { use: "always" });
  const buyer = (await shop.buyer()).through(await shop.app.replica(model.env("anthropic")));
  expect((await buyer.say("Do you sell kettles?")).text).toBe("Kettles come in on Fridays.");
  expect((await buyer.say("Do you sell aprons?")).text).toMatch(/cart is empty/i);
});

test("of two articles that list a question, the last edited answers", async () => {
  const { id } = await write("Older", "The older answer.", "Do you engrave?");
  shop.app.advance(1000);
  await write("Newer", "The newer answer.", "do you engrave");
  expect((await (await shop.buyer()).say("Do you engrave?")).text).toBe("The newer answer.");
  shop.app.advance(1000);
  await shop.ops("PATCH", `/articles/${id}`, { body: "The edited answer." });
  expect((await (await shop.buyer()).say("Do you engrave?")).text).toBe("The edited answer.");
});

test("the preview shows an article only if the buyer would get it", async () => {
  await write("Linen aprons", "Aprons are woven here.");
  await write("Sofas", "Sofas are in our other shop.");
  for (const [question, answers] of [
    ["do you have linen aprons?", []],
    ["do you sell sofas?", ["Sofas are in our other shop."]],
  ]) {
    const { text } = await (await shop.buyer()).say(question);
    expect(["Aprons are woven here.", "Sofas are in our other shop."].filter((body) => text.includes(body))).toEqual(
      answers,
    );
    expect(await preview(question)).toMatchObject({
      answers: answers.map((text) => ({ text })),
      takenFor: ["search_products"],
    });
  }
  expect(await preview("cancel my order")).toEqual({ answers: [], takenFor: ["cancel_order"] });
});
