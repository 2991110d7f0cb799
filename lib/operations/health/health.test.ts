import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { outbox } from "@/drizzle/schema/platform";
import { postSignal } from "@/lib/journal/append";
import { transact } from "@/lib/platform/db/transact";
import { button } from "@/lib/testing/cases";
import { http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";
import { testStaff } from "@/lib/testing/staff";
import { ALERT_PATIENCE_MS, healthChore } from "./alerts";

const shop = await openSharedShop();
const { app } = shop;
const { key } = await testStaff(app, "ops");
await shop.ops("POST", "/notifications/destinations", {
  type: "email",
  name: "On call",
  target: "oncall@example.com",
  kinds: ["alert"],
});

const check = async (name) =>
  (await shop.ops("GET", "/health", undefined, key)).checks.find((each) => each.name === name);
const toldAbout = async (label) =>
  (await shop.ops("GET", "/notifications/deliveries")).items
    .map(({ title }) => title)
    .filter((title) => title.includes(label))
    .reverse();

async function leaveUnanswered() {
  const buyer = await shop.buyer();
  await transact(app, (tx) => postSignal(tx, buyer.id, { type: "case_resolved", caseId: "none" }));
  app.advance(31_000);
  return buyer;
}

async function troubledEffect(status, saga = null) {
  const id = app.newId("fx");
  const times = { createdAt: app.now(), updatedAt: app.now() };
  await app.db
    .insert(outbox)
    .values({ id, kind: "test", payload: {}, status, saga, error: "Refused for ann@example.com", ...times });
  return id;
}

test("a new shop is healthy, and says how its database commits", async () => {
  const { checks } = await shop.ops("GET", "/health");
  expect(checks.filter(({ status }) => status === "failing")).toEqual([]);
  expect((await check("database")).detail).toContain("fsync on, synchronous_commit on");
});

test("a backlog that clears within a minute is shown, and tells nobody", async () => {
  const buyer = await leaveUnanswered();
  await healthChore.run(app);
  expect(await check("unanswered")).toMatchObject({ status: "failing", path: `/console/traces/${buyer.id}?turn=1` });
  await shop.settle();
  await healthChore.run(app);
  expect(await toldAbout("unanswered")).toEqual([]);
});

test("a lasting backlog notifies staff once, from any number of replicas, and once on recovery", async () => {
  const replica = await app.replica();
  const look = () => Promise.all([app, replica, app].map(healthChore.run));
  await leaveUnanswered();
  await look();
  app.advance(ALERT_PATIENCE_MS);
  await look();
  await look();
  expect(await toldAbout("unanswered")).toEqual([
    expect.stringMatching(/^Health check failing: unanswered messages\. 1 conversation waiting/),
  ]);

  await shop.settle();
  await look();
  await look();
  expect((await toldAbout("unanswered")).slice(1)).toEqual(["Health check recovered: unanswered messages."]);
});

test("failures that rise to half of the recent turns fail their check until they pass", async () => {
  const buyer = await shop.buyer();
  for (let count = 0; count < 20; count++) await buyer.send(button({ type: "out_of_scope" }));
  expect((await check("failures")).status).toBe("failing");
  app.advance(16 * 60_000);
  expect((await check("failures")).status).toBe("ok");
});

test("a late summary and a stuck action are noticed, until their chores run", async () => {
  await (await shop.buyer({ APRON: 1 })).checkOut();
  app.advance(60 * 60_000);
  const statuses = async () => [(await check("summaries")).status, (await check("actions")).status];
  expect(await statuses()).toEqual(["failing", "failing"]);
  await shop.runChore("summaries");
  await shop.runChore("actions");
  expect(await statuses()).toEqual(["ok", "ok"]);
});

test("an operator retries a failed effect; one of unknown outcome needs a finding, and an undone one cannot be", async () => {
  const [failed, unknown, undone] = [
    await troubledEffect("failed"),
    await troubledEffect("unknown"),
    await troubledEffect("failed", "order"),
  ];
  const retry = async (id, body = {}) => (await shop.call("POST", `/outbox/${id}/retry`, body, key)).status;
  expect((await check("effects")).status).toBe("failing");
  expect((await shop.ops("GET", "/outbox")).items.slice(0, 3)).toMatchObject([
    { id: undone, retryable: false, error: "Refused for [email 1]" },
    { id: unknown, retryable: true },
    { id: failed, retryable: true },
  ]);
  expect([await retry(failed), await retry(unknown), await retry(undone), await retry("fx_none")]).toEqual([
    200, 409, 409, 404,
  ]);
  expect(await retry(unknown, { finding: "Not in the provider's dashboard" })).toBe(200);
  expect(await app.db.$count(outbox, sql`kind = 'test' and status = 'pending'`)).toBe(2);
  expect((await shop.ops("GET", "/audit?action=outbox.retry")).items).toHaveLength(2);
});

test("an operator can send every message to staff, and take it back", async () => {
  const buyer = await shop.buyer();
  const productsFound = async () => (await buyer.say("do you have an apron?")).surface("products")?.items.length ?? 0;
  await shop.ops("PATCH", "/settings/incident", { staffOnly: true }, key);
  expect(await productsFound()).toBe(0);
  expect(await shop.list("cases", buyer)).toMatchObject([{ rule: "staff_only" }]);
  await shop.ops("PATCH", "/settings/incident", { staffOnly: false }, key);
  expect(await productsFound()).toBe(1);
});

test("metrics need a key, and count turns, requests and backlogs", async () => {
  expect((await http(app, "GET", "/api/v1/ops/metrics")).status).toBe(401);
  await (await shop.buyer()).send(button({ type: "thanks" }));
  await leaveUnanswered();
  const { text } = await shop.call("GET", "/metrics", undefined, key);
  expect(text).toContain('throughline_backlog{queue="unanswered"} 1');
  expect(text).toContain('throughline_check_failing{check="unanswered"} 1');
  expect(text).toMatch(/^throughline_turn_seconds_count\{channel="web",failure="none"\} [1-9]/m);
  expect(text).toContain('route="/api/v1/conversations/{id}/messages"');
});
