import { beforeEach, describe, expect, test } from "vitest";
import { wordings } from "@/drizzle/schema/wordings";
import { speech } from "@/lib/core/languages/speech";
import { shopSetting } from "@/lib/core/settings/shop";
import { ASSISTANT } from "@/lib/features";
import { makeReplayFile, replayFile } from "@/lib/operations/replay/replay-file";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import { ADDRESS } from "@/lib/testing/buyer";
import { http } from "@/lib/testing/http";
import { mailTo } from "@/lib/testing/mail";
import { advanceOrder, placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop, openShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
beforeEach(() => shop.set(shopSetting, { languages: ["en", "es", "de"] }));

const COMMA_PRICE = /\d,00\s(US)?\$/;
const speak = (buyer, language) => press(buyer, { type: "set_language", language });
const open = (body) => http(shop.app, "POST", "/api/v1/conversations", { body });

async function localeOf({ id, token }) {
  return (await http(shop.app, "GET", `/api/v1/conversations/${id}/events`, { token })).json.locale;
}

async function reword({ app }, language, folder, id, text) {
  await app.db.insert(wordings).values({ language, folder, id, text, version: 1, at: app.now() });
  app.live.announce("wordings");
}

describe("a conversation's locale", () => {
  test.each([
    ["es", "es"],
    ["ES-mx", "es-MX"],
    ["de_AT", "de-AT"],
    ["es-Latn-419-u-nu-arab-x-mine", "es-419"],
    ["es-QM", "es"],
    ["en", "en-US"],
    ["fr-FR", "en-US"],
    ["not a tag!", "en-US"],
    ["", "en-US"],
    [null, "en-US"],
  ])("asked for as %j is %s", async (locale, expected) => {
    const { json } = await open({ locale });
    expect([json.locale, await localeOf(json)]).toEqual([expected, expected]);
  });

  test("is refused where it is no text, or too long for a tag", async () => {
    for (const locale of [7, "x".repeat(101)]) expect((await open({ locale })).status).toBe(400);
  });

  test("is the shop's first language once its own is dropped, and has no region in an English shop", async () => {
    const buyer = await shop.buyer({}, "es");
    await shop.set(shopSetting, { languages: ["de", "en"] });
    expect((await press(buyer, { type: "help" })).replies[0].locale).toBe("de");
    expect((await open(undefined)).json.locale).toBe("de");
    await shop.set(shopSetting, { languages: ["en"] });
    expect((await open({ locale: "en-GB" })).json.locale).toBe("en-US");
  });

  test.each([[["en", "xx"]], [["es", "es"]], [[]]])("the shop's languages cannot be %j", async (languages) => {
    const { status, json } = await shop.call("PATCH", "/settings/shop", { languages });
    expect([status, json.errors[0].pointer]).toEqual([422, "#/languages"]);
  });
});

describe("switching", () => {
  test("by button answers in the new language, and shows in the console", async () => {
    const buyer = await shop.buyer();
    const { text, replies } = await speak(buyer, "de");
    expect([text, replies[0].locale]).toEqual([expect.stringContaining("Deutsch"), "de"]);
    await press(buyer, { type: "request_human" });
    expect(await shop.list("cases", buyer)).toMatchObject([{ locale: "de", title: "Asked for a person" }]);
    expect((await shop.ops("GET", `/conversations/${buyer.id}/trace`)).locale).toBe("de");
  });

  test("by asking, and by writing", async () => {
    const buyer = await shop.buyer();
    expect((await buyer.say("en español por favor")).replies[0].locale).toBe("es");
    const turn = await buyer.say("do you have an apron?");
    expect([turn.replies[0].locale, turn.surface("products").items.length]).toEqual(["en-US", 1]);
  });

  test("to a language that is not served says so, and offers the others and a person", async () => {
    const buyer = await shop.buyer();
    for (const ask of [() => speak(buyer, "fr"), () => buyer.say("dove si trova il mio ordine")]) {
      const { text, buttons } = await ask();
      expect(text).toContain("only help in English, Spanish or German");
      expect(buttons.map(({ value }) => JSON.parse(value).language ?? JSON.parse(value).type)).toEqual(
        expect.arrayContaining(["en", "es", "de", "browse", "request_human"]),
      );
    }
    expect([await localeOf(buyer), (await shop.decision(buyer)).failure]).toEqual(["en-US", "other_language"]);
  });

  test("leaves buyers who are served at once each in their own", async () => {
    const buyers = await Promise.all(["en", "de", "en", "de"].map((locale) => shop.buyer({ APRON: 1 }, locale)));
    const turns = await Promise.all(buyers.map((buyer) => press(buyer, { type: "view_cart" })));
    expect(turns.map(({ text }) => COMMA_PRICE.test(text))).toEqual([false, true, false, true]);
  });
});

describe("a confirmation", () => {
  test("holds through a switch of language and a typed yes", async () => {
    const buyer = await shop.buyer({ APRON: 1 });
    const summary = await buyer.checkOut({ ...ADDRESS, country: "DE", region: "", postalCode: "10117" });
    expect((await speak(buyer, "es")).surface("action_status")).toBeUndefined();
    expect(summaryIn(await press(buyer, { type: "affirm" })).digest).toBe(summary.digest);
    expect((await buyer.confirm(summary)).surface("order")).toBeDefined();
  });

  test("is shown afresh in the new language to a buyer who asks again", async () => {
    const buyer = await shop.buyer({ APRON: 1 });
    await buyer.checkOut();
    await speak(buyer, "es");
    const again = await buyer.checkOut();
    expect(JSON.stringify(again.summary)).toContain("Estados Unidos");
    expect((await buyer.confirm(again)).surface("order")).toBeDefined();
  });

  test("still stops at a changed price, and tells of it in the new language", async () => {
    const buyer = await shop.buyer({ KETTLE: 1 });
    const summary = await buyer.checkOut();
    await speak(buyer, "de");
    await shop.changeVariant("KETTLE", { priceMinor: 7700 });
    expect((await buyer.confirm(summary)).surface("changes").changes[0].after).toMatch(/^77,00/);
    expect(await shop.list("orders", buyer)).toEqual([]);
  });

  test("holds when the owner rewords its summary, and what is stored for staff stays English", async () => {
    const own = await openShop();
    await own.set(shopSetting, { languages: ["en", "de"] });
    const { buyer, read } = await placedOrder(own, { APRON: 1 }, "paid", "shipped", "delivered");
    await reword(own, "de", "features/returns/messages", "reason.badFit", "Sitzt nicht");
    await speak(buyer, "de");
    await press(buyer, { type: "request_refund" });
    const summary = summaryIn(await buyer.tap("Sitzt nicht"));
    expect(JSON.stringify(summary.summary)).toContain("Sitzt nicht");
    await reword(own, "de", "features/returns/messages", "label.reason", "Warum");
    await press(buyer, { type: "view_cart" });
    await buyer.confirm(summary);
    expect((await read()).refunds).toMatchObject([{ reason: "Doesn't fit" }]);
  });
});

test("a goal is English for staff, and is offered in whichever language the buyer has by then", async () => {
  const own = await openShop();
  await own.set(shopSetting, { languages: ["en", "de"] });
  await reword(own, "de", "features/checkout/messages", "goal.checkout", "dem Bezahlen");
  const buyer = await own.buyer({ APRON: 1 });
  await press(buyer, { type: "checkout" });
  await speak(buyer, "de");
  expect((await press(buyer, { type: "greeting" })).text).toContain("dem Bezahlen");
  await press(buyer, { type: "checkout" });
  expect(await own.list("goals", buyer)).toMatchObject([{ label: "your checkout" }]);
});

test("mail is in the conversation's language, whoever causes it", async () => {
  const buyer = await shop.buyer({ APRON: 1 }, "de");
  await buyer.confirm(await buyer.checkOut({ ...ADDRESS, email: "post@example.de" }));
  await advanceOrder(shop, (await shop.list("orders", buyer))[0].id, "paid");
  const letters = await mailTo(shop.app, "post@example.de");
  expect(letters).toHaveLength(2);
  for (const { text } of letters) expect(text).toMatch(/\d,00\s\$.*Vereinigte Staaten/s);
});

test("a refusal is in the conversation's language, but not for a stranger", async () => {
  await reword(shop, "de", "core/messages/errors", "messageTooLong", "Höchstens {limit, number} Zeichen.");
  await reword(shop, "de", "core/messages/errors", "noConversation", "Gibt es nicht.");
  const [buyer, stranger] = [await shop.buyer({}, "de"), await shop.buyer()];
  const send = async ({ token }, text) =>
    (
      await http(shop.app, "POST", `/api/v1/conversations/${buyer.id}/messages`, {
        token,
        body: { eventId: "1", text },
      })
    ).json;
  expect((await send(buyer, "x".repeat(5000))).detail).toBe("Höchstens 4.096 Zeichen.");
  expect((await send(stranger, "hello")).detail).toBe("There is no such conversation.");
});

test("turns replay in the language that they were answered in", async () => {
  const buyer = await shop.buyer({ APRON: 1 }, "es-MX");
  await press(buyer, { type: "checkout" });
  await speak(buyer, "de");
  await press(buyer, { type: "view_cart" });
  const file = await makeReplayFile(shop.app, buyer.id, {});
  const verdict = await replayFile(Buffer.from(JSON.stringify(file.value)), ASSISTANT);
  expect(verdict.value).toMatchObject({ skipped: [], firstDifference: null });
  expect(file.value.turns.map(({ scene }) => scene.locale)).toEqual(["es-MX", "de", "de"]);
  expect(file.value.turns.at(-1)).toMatchObject({ needsRemovedValues: false });
});

test("background work and listeners do not keep the language of the turn that set them off", async () => {
  const heard = [];
  const stop = shop.app.live.subscribe("examples", () => heard.push(speech().locale));
  speaking(await speechFor(shop.app, "de"), () => {
    shop.app.background("a test", async () => heard.push(speech().locale));
    shop.app.live.announce("examples");
  });
  stop();
  expect(heard).toEqual(["en-US", "en-US"]);
});
