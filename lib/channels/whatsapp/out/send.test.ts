import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { RATES } from "@/lib/core/limits";
import { append } from "@/lib/journal/append";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";

const { shop, graph, newPhone } = await openWhatsappShop();
const { app } = shop;
const DAY_MS = 24 * 3600_000;

graph.templates.push(
  {
    name: "follow_up",
    language: "en",
    status: "APPROVED",
    components: [{ type: "BODY", text: "{{2}}: hello {{1}}, can we go on?" }],
  },
  { name: "paused", language: "en", status: "PAUSED", components: [{ type: "BODY", text: "Hello" }] },
  { name: "poster", language: "en", status: "APPROVED", components: [{ type: "HEADER", format: "IMAGE" }] },
);

/** A buyer with a case, whose phone has been cleared of everything sent so far. */
async function onCase() {
  const phone = newPhone();
  await phone.say("hello");
  const conversationId = (await phone.conversation()).id;
  const { id } = await shop.ops("POST", "/cases", { conversationId, title: "A question" });
  await phone.rest();
  phone.received.length = 0;
  const thread = () => shop.ops("GET", `/cases/${id}/whatsapp`);
  return {
    ...{ phone, id, conversationId, thread },
    reply: (text: string, eventId: string = randomUUID()) =>
      shop.ops("POST", `/cases/${id}/messages`, { eventId, kind: "reply", text }),
    last: async () => (await thread()).deliveries.at(-1),
    texts: () => phone.received.map(({ text }) => text.split("\n").at(-1)),
  };
}

test("a staff reply that is retried goes once, a note never, and statuses in any order only move it forwards", async () => {
  const { phone, id, reply, last } = await onCase();
  await Promise.all([reply("We have it", "same"), reply("We have it", "same")]);
  await shop.ops("POST", `/cases/${id}/messages`, { eventId: "note", kind: "note", text: "Between us" });
  await phone.rest();
  expect(phone.received.map(({ text }) => text)).toEqual(["*Ada Okafor*\nWe have it"]);

  const seen = [(await last()).status];
  for (const status of ["failed", "sent", "delivered", "read", "delivered", "failed"]) {
    await phone.report(phone.received[0], status, 131026);
    seen.push((await last()).status);
  }
  expect(seen).toEqual(["sent", "failed", "failed", "delivered", "read", "read", "read"]);
});

test("sends keep their order through a rate limit", async () => {
  const { phone, reply, last, texts } = await onCase();
  phone.troubles.push(130429, 131056);
  for (const text of ["one", "two", "three"]) await reply(text);
  for (const waitMs of [0, 2000]) {
    app.advance(waitMs);
    await phone.rest();
    expect([texts(), (await last()).status]).toEqual([[], "queued"]);
  }
  app.advance(8000);
  await phone.rest();
  expect(texts()).toEqual(["one", "two", "three"]);
});

test("past a burst, sends wait for the recipient's rate", async () => {
  const { phone, conversationId, texts } = await onCase();
  const { points, seconds } = RATES.whatsappPerRecipient;
  const all = Array.from({ length: points + 8 }, (_, index) => String(index));
  await transact(app, async (tx) => {
    for (const text of all)
      await append(tx, { conversationId, eventId: text, author: "system", kind: "said", body: { text } });
  });
  await phone.rest();
  expect(texts().length).toBeLessThan(all.length);
  app.advance(seconds * 1000);
  await phone.rest();
  expect(texts()).toEqual(all);
});

describe("a send whose outcome is unknown is never repeated, and a status settles it", () => {
  async function expectSettledByStatus({ phone, last, texts }) {
    app.advance(3600_000);
    await phone.rest();
    expect([texts(), (await last()).status]).toEqual([["Did this arrive?"], "unknown"]);
    await phone.report(phone.received[0], "delivered");
    expect(await last()).toMatchObject({ status: "delivered", reason: null });
  }

  test("when its answer is lost", async () => {
    const chat = await onCase();
    chat.phone.troubles.push("lost");
    await chat.reply("Did this arrive?");
    await chat.phone.rest();
    await expectSettledByStatus(chat);
  });

  test("when its process dies", async () => {
    const chat = await onCase();
    await chat.reply("Did this arrive?");
    await runOutbox(app, new Map([...EFFECT_HANDLERS].filter(([kind]) => kind === "whatsapp.relay")));
    await shop.crashAt("after_outside_call", (doomed) => runOutbox(doomed, EFFECT_HANDLERS));
    await expectSettledByStatus(chat);
  });
});

describe("the 24-hour window", () => {
  const TOO_LATE = { status: "failed", reason: "More than 24 hours had passed since the buyer last wrote (131047)" };

  test("a reply queued just inside it and sent just after is undelivered with the reason, and a template goes", async () => {
    const { phone, id, reply, last, thread } = await onCase();
    app.advance(DAY_MS - 30_000);
    await reply("Sorry for the wait");
    expect(Date.parse((await thread()).windowClosesAt)).toBeGreaterThan(app.now().getTime());
    app.advance(60_000);
    await phone.rest();
    expect(await last()).toMatchObject(TOO_LATE);
    expect(Date.parse((await thread()).windowClosesAt)).toBeLessThan(app.now().getTime());

    const templates = `/cases/${id}/whatsapp/templates`;
    expect((await shop.ops("GET", templates)).items).toMatchObject([{ name: "follow_up", variables: ["1", "2"] }]);
    const body = { eventId: "t", name: "follow_up", language: "en", values: { 1: "Oda\n{{2}}", 2: "Order 7" } };
    expect((await shop.call("POST", templates, { ...body, name: "paused" })).json.code).toBe("template_not_approved");
    expect((await shop.call("POST", templates, { ...body, values: { 1: "Oda" } })).json.code).toBe(
      "template_value_missing",
    );
    await shop.ops("POST", templates, body);
    expect((await shop.ops("POST", templates, body)).outcome).toBe("duplicate");
    await phone.rest();
    expect(
      phone.received.map(({ content }) => content.template.components[0].parameters.map(({ text }) => text)),
    ).toEqual([["Oda {{2}}", "Order 7"]]);
    expect((await shop.ops("GET", `/cases/${id}/events`)).items.at(-1).text).toBe(
      "Order 7: hello Oda {{2}}, can we go on?",
    );

    await phone.send({ type: "button", button: { text: "Yes please", payload: "yes" } });
    expect(Date.parse((await thread()).windowClosesAt)).toBeGreaterThan(app.now().getTime());
  });

  test("the same refusal can come later, as a status, and the settings page counts it", async () => {
    const { phone, reply, last } = await onCase();
    await reply("Sorry for the wait");
    await phone.rest();
    await phone.report(phone.received[0], "failed", 131047);
    expect(await last()).toMatchObject(TOO_LATE);
    const setup = await shop.ops("GET", "/whatsapp");
    expect(setup).toMatchObject({ configured: true, number: "+1 503-555-0100", problem: null });
    expect(setup.failures.map(({ reason }) => reason)).toContain(TOO_LATE.reason);
  });
});
