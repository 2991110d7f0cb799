import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { LIMITS } from "@/lib/core/limits";
import { ADDRESS, TestBuyer } from "@/lib/testing/buyer";
import { button, raiseCase, writeOn } from "@/lib/testing/cases";
import { http } from "@/lib/testing/http";
import { codeSentTo, mailTo } from "@/lib/testing/mail";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const MINUTE = 60_000;

async function wait(minutes: number) {
  shop.app.advance(minutes * MINUTE);
  await shop.runChore("unread-replies");
}

async function answeredBuyer(email = `${randomUUID().slice(0, 8)}@example.com`) {
  const buyer = await shop.buyer();
  const raised = await raiseCase(shop, buyer);
  await buyer.send(button({ type: "leave_email", email }));
  const { position } = (await writeOn(shop, raised, "reply", "We found your parcel")).json;
  return { buyer, email, raised, position };
}

async function emailedLink(email?: string) {
  const answered = await answeredBuyer(email);
  await wait(11);
  const link = /\/reopen#(\S+)/.exec((await mailTo(shop.app, answered.email)).at(-1).text)[1];
  await askForCode(link);
  return { ...answered, link, code: await codeSentTo(shop.app, answered.email) };
}

const askForCode = (link) => http(shop.app, "POST", "/api/v1/reopen/code", { body: { link } });
const reopen = (link, code) => http(shop.app, "POST", "/api/v1/reopen", { body: { link, code } });

test("a buyer with no known address is offered an email, and can type one", async () => {
  const buyer = await shop.buyer();
  await raiseCase(shop, buyer);
  await buyer.tap("Email me the reply");
  expect((await buyer.say("typed@example.com")).text).toContain("we'll email it to you");
});

test("replies that stay unread are emailed together, once", async () => {
  const { email, raised } = await answeredBuyer();
  await writeOn(shop, raised, "reply", "It arrives on Monday");
  await wait(9);
  expect(await mailTo(shop.app, email)).toEqual([]);
  await wait(2);
  await wait(60);
  expect(await mailTo(shop.app, email)).toMatchObject([
    { text: expect.stringMatching(/found your parcel.*on Monday/s) },
  ]);
});

test("a reply that was seen or answered is not emailed", async () => {
  const [seen, answered] = [await answeredBuyer(), await answeredBuyer()];
  await http(shop.app, "POST", `/api/v1/conversations/${seen.buyer.id}/read`, {
    token: seen.buyer.token,
    body: { position: seen.position },
  });
  await answered.buyer.say("thank you");
  await wait(11);
  expect([await mailTo(shop.app, seen.email), await mailTo(shop.app, answered.email)]).toEqual([[], []]);
  expect((await shop.ops("GET", `/cases/${seen.raised.id}`)).readPosition).toBe(seen.position);
});

test("the link and its code open the conversation on another device, once", async () => {
  const { buyer, link, code } = await emailedLink();
  const { id, token } = (await reopen(link, code)).json;
  expect(await new TestBuyer(shop.app, id, token).events()).toEqual(await buyer.events());
  expect((await reopen(link, code)).json.code).toBe("code_expired");
});

test("a changed or old link opens nothing", async () => {
  const { link, code } = await emailedLink();
  expect((await reopen(link.slice(0, -4), code)).json.code).toBe("link_expired");
  await wait(31 * 1440);
  expect((await askForCode(link)).json.code).toBe("link_expired");
});

test("repeated wrong codes place a security hold, and then even the right one is refused", async () => {
  const { buyer, link, code } = await emailedLink();
  for (let guess = 0; guess < LIMITS.wrongCodesPerTarget; guess++) await reopen(link, "1");
  expect(await shop.list("cases", buyer)).toMatchObject([{ hold: "security", rule: "wrong_codes" }]);
  expect((await reopen(link, code)).status).toBe(429);
});

test("the code does not open its owner's orders to whoever typed their address", async () => {
  const email = "owner@example.com";
  const owner = await shop.buyer({ KETTLE: 1 });
  const { number } = (await owner.confirm(await owner.checkOut({ ...ADDRESS, email }))).surface("order");
  const { buyer: stranger, link, code } = await emailedLink(email);

  expect((await reopen(link, code)).status).toBe(200);

  expect((await stranger.send(button({ type: "track_order", orderNumber: number }))).surface("order")).toBeUndefined();
});
