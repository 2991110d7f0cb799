import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { NOTIFICATION_KINDS } from "@/lib/core/vocabulary/notifications";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import { ADDRESS } from "@/lib/testing/buyer";
import { REPORT_FRAUD, raiseCase } from "@/lib/testing/cases";
import { serveLocally } from "@/lib/testing/local-server";
import { placedOrder, press, summaryIn } from "@/lib/testing/orders";
import { openSharedShop } from "@/lib/testing/shop";
import { notifyStaff } from "./notify";

let posts: { path: string; headers: Record<string, string>; body: string }[];
let answers: (Response | null)[];
let letters: string[];
beforeEach(() => {
  [posts, answers, letters] = [[], [], []];
});

const receiver = await serveLocally(async (request) => {
  posts.push({
    path: new URL(request.url).pathname,
    headers: Object.fromEntries(request.headers),
    body: await request.text(),
  });
  return answers.length > 0 ? answers.shift() : new Response("ok");
});
const smtp = new SMTPServer({
  disabledCommands: ["AUTH", "STARTTLS"],
  disableReverseLookup: true,
  async onData(stream, { envelope }, done) {
    const letter = await text(stream);
    if (envelope.rcptTo[0].address === "team@example.com") letters.push(letter.replaceAll("=\r\n", ""));
    done();
  },
});
await once(smtp.listen(0, "127.0.0.1"), "listening");
afterAll(() => Promise.all([receiver.close(), new Promise((closed) => smtp.close(closed))]));

const shop = await openSharedShop({
  env: {
    MAIL_FROM: "shop@example.com",
    WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1",
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  },
});

async function destination(type, kinds = Object.keys(NOTIFICATION_KINDS)) {
  const target = type === "email" ? "team@example.com" : `${receiver.url}/${type}/secret-path`;
  const added = await shop.ops("POST", "/notifications/destinations", { type, name: type, target, kinds });
  onTestFinished(() => shop.ops("DELETE", `/notifications/destinations/${added.id}`));
  return added;
}
const queueTest = ({ id }) => shop.ops("POST", `/notifications/destinations/${id}/test`);
const lastDelivery = async () => (await shop.ops("GET", "/notifications/deliveries")).items[0];
async function sendTest(to) {
  await queueTest(to);
  await shop.settle();
  return lastDelivery();
}

test("a webhook is signed so that the standard library verifies it, and its secret and path are never listed", async () => {
  const hook = await destination("webhook");
  expect(await sendTest(hook)).toMatchObject({ status: "done", attempts: 1 });
  expect(new Webhook(hook.secret).verify(posts[0].body, posts[0].headers)).toMatchObject({ type: "test" });
  const listed = JSON.stringify([
    await shop.ops("GET", "/notifications/destinations"),
    await shop.ops("GET", "/audit"),
  ]);
  expect(listed).not.toMatch(/whsec_|secret-path/);
});

test("a case, a refund request, a hold and a missed deadline reach every channel, with a link and nothing of the buyer's", async () => {
  const { buyer, number } = await placedOrder(shop, { KETTLE: 1 }, "paid", "shipped", "delivered");
  for (const type of ["slack", "webhook", "email"]) await destination(type);
  const typed = `<!channel> @everyone ${ADDRESS.name} ${ADDRESS.email} marzipan`;
  await buyer.confirm(summaryIn(await press(buyer, { type: "request_refund", orderNumber: number, reason: typed })));
  const { id } = await shop.ops("POST", "/cases", { conversationId: buyer.id, title: typed });
  await shop.ops("POST", `/cases/${id}/hold`, { hold: "risk", reason: typed });
  shop.app.advance(3600_000);
  await shop.runChore("case-timers");

  const hooked = posts.filter(({ path }) => path.startsWith("/webhook")).map(({ body }) => JSON.parse(body).type);
  expect(hooked.sort()).toEqual(["case_opened", "deadline_missed", "hold_placed", "refund_requested"]);
  expect([posts.length, letters.length]).toEqual([8, 4]);
  for (const sent of [...posts.map(({ body }) => body), ...letters]) {
    expect(sent).toMatch(new RegExp(`/console/(refunds|inbox.*${id})`));
    expect(sent).not.toMatch(/!channel|@everyone|odalys|brennecke|tamarind|marzipan/i);
  }
});

test("no title can ping a Slack channel or carry an email address", async () => {
  await destination("slack");
  const title = "<!channel> & <!here> of a@example.com";
  await transact(shop.app, (tx) => notifyStaff(tx, { kind: "alert", title, path: "/console/health" }));
  await shop.settle();
  expect(JSON.parse(posts[0].body).text.split("\n")[0]).toBe("&lt;!channel&gt; &amp; &lt;!here&gt; of [email 1]");
});

test("a destination hears only of what it asked for", async () => {
  await destination("slack", ["hold_placed"]);
  await raiseCase(shop, await shop.buyer());
  await raiseCase(shop, await shop.buyer(), REPORT_FRAUD);
  await shop.settle();
  expect(posts.map(({ body }) => body)).toEqual([expect.stringContaining("Risk hold")]);
});

test("a webhook is retried under one id, after a lost answer and no sooner than it asked", async () => {
  answers = [null, new Response("", { status: 429, headers: { "retry-after": "120" } })];
  expect(await sendTest(await destination("webhook"))).toMatchObject({ status: "pending" });
  for (const [seconds, attempts] of [
    [60, 2],
    [60, 2],
    [61, 3],
  ]) {
    shop.app.advance(seconds * 1000);
    await shop.settle();
    expect(posts).toHaveLength(attempts);
  }
  expect(new Set(posts.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect((await lastDelivery()).status).toBe("done");
});

test("a refusal by Slack shows in the log, from where it can be retried", async () => {
  answers = [new Response("channel_not_found", { status: 404 })];
  const failed = await sendTest(await destination("slack"));
  expect(failed).toMatchObject({ status: "failed", error: "It answered 404" });
  await shop.ops("POST", `/notifications/deliveries/${failed.id}/retry`);
  await shop.settle();
  expect(await lastDelivery()).toMatchObject({ id: failed.id, status: "done" });
});

test("410 switches a webhook off, and a redirect is not followed", async () => {
  answers = [
    new Response("", { status: 410 }),
    new Response("", { status: 307, headers: { location: `${receiver.url}/moved` } }),
  ];
  await sendTest(await destination("webhook"));
  expect((await shop.ops("GET", "/notifications/destinations")).items).toMatchObject([{ enabled: false }]);
  expect((await sendTest(await destination("slack"))).status).toBe("failed");
  expect(posts).toHaveLength(2);
});

test("a private address that the operator has not listed is refused", async () => {
  await queueTest(await destination("webhook"));
  await runOutbox(await shop.app.replica({ WEBHOOK_PRIVATE_ADDRESSES: "" }), EFFECT_HANDLERS);
  expect(await lastDelivery()).toMatchObject({ status: "failed", error: expect.stringContaining("private address") });
  expect(posts).toEqual([]);
});
