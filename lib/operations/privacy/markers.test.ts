import { sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { measureSchema } from "@/lib/core/vocabulary/measures";
import { NOTIFICATION_KINDS } from "@/lib/core/vocabulary/notifications";
import { flushSpans } from "@/lib/platform/telemetry/spans";
import { serveLocally } from "@/lib/testing/local-server";
import { MARKED_ADDRESS, markersIn, plantMarkers, tablesWithMarkers } from "@/lib/testing/markers";
import { openSharedShop } from "@/lib/testing/shop";

const received = { spans: "", notifications: "" };
const outside = await serveLocally(async (request) => {
  const body = await request.text();
  received[request.url.endsWith("/v1/traces") ? "spans" : "notifications"] += body;
  return Response.json({});
});
afterAll(outside.close);
const shop = await openSharedShop({
  env: { OTEL_EXPORTER_OTLP_ENDPOINT: outside.url, WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1" },
});
for (const type of ["slack", "webhook"])
  await shop.ops("POST", "/notifications/destinations", {
    type,
    name: type,
    target: `${outside.url}/${type}`,
    kinds: Object.keys(NOTIFICATION_KINDS),
  });
const buyer = await plantMarkers(shop);
const buyerId = await shop.buyerId(buyer);

async function read(path: string) {
  const { status, text } = await shop.call("GET", path);
  expect(status, text).toBe(200);
  return text;
}

async function sentOutside() {
  await shop.settle();
  await flushSpans(shop.app);
  return { ...received, log: shop.app.logged.join("") };
}

test.each([
  "/conversations/ID/trace?limit=200",
  "/conversations/ID/trace?limit=3&turn=9",
  "/conversations/ID/replay",
  "/conversations/ID/replay/file",
  "/traces?view=turns&limit=200",
  "/goals",
  "/insights/gaps",
  "/actions",
  "/audit",
  "/health",
  "/outbox",
  "/metrics",
])("no planted value is in %s", async (path) => {
  expect(markersIn(await read(path.replace("ID", buyer.id)))).toEqual([]);
});

test("no planted value is in any report or its export", async () => {
  for (const measure of measureSchema.options)
    expect(
      markersIn((await read(`/reports/${measure}`)) + (await read(`/reports/${measure}/export`))),
      measure,
    ).toEqual([]);
});

test("products, prices and order numbers stay readable in the trace", async () => {
  const [{ number }] = await shop.list("orders", buyer);
  const said = (await shop.ops("GET", `/conversations/${buyer.id}/trace?limit=200`)).turns.flatMap(({ replies }) =>
    replies.map((reply) => JSON.stringify(reply)),
  );
  for (const kept of [/Kettle/, /\$\d+\.\d\d/, new RegExp(number)]) expect(said.join("\n")).toMatch(kept);
});

test("no planted value is in a log, a span or a notification", async () => {
  const sent = await sentOutside();
  expect(sent.spans).toContain("tool search_products");
  expect(sent.notifications).toContain("hold_placed");
  expect(sent.log).toContain('"requestId":"req_');
  expect(markersIn(JSON.stringify(sent))).toEqual([]);
});

test("a database error that quotes a phone number reaches no log, span, trace or notification", async () => {
  const other = await shop.buyer();
  await shop.app.db.execute(sql`
    create function quote_the_buyer() returns trigger language plpgsql as $$ begin
      raise exception 'cannot store % for "%"', '(415) 555' || '-0163', new.exchange using detail = new::text;
    end $$;
    create trigger quote_the_buyer before insert on conversation_tool_runs for each row when (new.tool = 'search_products') execute function quote_the_buyer()`);
  await other.say("do you have a kettle? ring me on (415) 555-0163");
  await shop.app.db.execute(sql`drop function quote_the_buyer cascade`);

  const trace = await shop.ops("GET", `/conversations/${other.id}/trace`);
  const sent = await sentOutside();
  expect(trace.turns[0].failure).toBe("internal_error");
  expect(sent.log).toContain("cannot store");
  expect(sent.spans).toContain("P0001");
  expect(sent.notifications).toContain("A message could not be answered");
  expect(markersIn(JSON.stringify([trace, sent]))).toEqual([]);
  await shop.ops("POST", `/buyers/${await shop.buyerId(other)}/erasure`, { reason: "Asked" });
});

test("the buyer's own export has what the traces hide, and no card number", async () => {
  const file = await read(`/buyers/${buyerId}/export`);
  for (const value of [MARKED_ADDRESS.line1, MARKED_ADDRESS.email, "Dented", "orsolith"]) expect(file).toContain(value);
  expect(file.match(/.*4539\W?1488.*/g)).toBeNull();
});

test("after erasure no table holds a planted value, and the amounts remain", async () => {
  const [{ number, totalMinor }] = await shop.list("orders", buyer);
  expect(await tablesWithMarkers(shop.app)).toEqual(
    expect.arrayContaining([
      "events",
      "orders",
      "pending_actions",
      "summary_entries",
      "conversation_states",
      "attachments",
      "mail",
      "case_history",
    ]),
  );

  const erased = await shop.ops("POST", `/buyers/${buyerId}/erasure`, {
    reason: `${MARKED_ADDRESS.name} asked by letter`,
  });
  await shop.runChore("summaries");

  expect(erased.erasure).toBe("done");
  expect(await tablesWithMarkers(shop.app)).toEqual([]);
  expect(await shop.list("orders", buyer)).toMatchObject([{ number, totalMinor, paymentStatus: "paid" }]);
  const { turns } = await shop.ops("GET", `/conversations/${buyer.id}/trace`);
  expect(new Set(turns.map(({ record }) => record))).toEqual(new Set(["erased"]));
});
