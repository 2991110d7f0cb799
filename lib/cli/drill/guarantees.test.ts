import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { transact } from "@/lib/platform/db/transact";
import { openSharedShop } from "@/lib/testing/shop";
import { checkCapture, checkResumption, type Told } from "./guarantees";
import { recoveryMs } from "./recovery-time";

const shop = await openSharedShop();
const kettle = await shop.variant("KETTLE");
const buyer = await shop.buyer({ KETTLE: 2 });
await buyer.confirm(await buyer.checkOut());
const last = await buyer.send({ text: "thanks" }, "last");
const told: Told = {
  conversationId: buyer.id,
  eventId: "last",
  position: last.position,
  after: 5,
  replies: last.replies,
};

/** The guarantees that the checker finds broken once the database has been tampered with. Nothing is kept. */
async function brokenBy(tampering: string, alsoTold: Partial<Told>[] = []) {
  const witness = {
    told: [told, ...alsoTold.map((each) => ({ ...told, ...each }))],
    stocked: { [kettle.id]: kettle.stock },
    delivered: [],
  };
  return transact(shop.app, async (tx) => {
    await tx.db.execute(sql`savepoint untouched`);
    await tx.db.execute(sql.raw(tampering));
    const findings = { ...(await checkCapture(tx, witness)), ...(await checkResumption(tx, witness)) };
    await tx.db.execute(sql`rollback to untouched`);
    return Object.keys(findings).filter((guarantee) => findings[guarantee].length > 0);
  });
}

test("an untouched shop keeps every guarantee", async () => expect(await brokenBy("select")).toEqual([]));

test.each([
  ["No acknowledged event is lost", "delete from events where event_id = 'last'"],
  ["No acknowledged event is lost", "delete from events where position = 8"],
  ["None is doubled", "drop index events_event_id; update events set event_id = 'last' where position = 1"],
  ["None is doubled", "select", [{ position: 9 }]],
  ["None is out of order", "update events set position = 9 where event_id = 'last'"],
  ["None is out of order", "select", [{ after: 8 }]],
  ["Positions have no gap", "update conversations set saved = saved + 1"],
  ["No reply is without its decision", "update conversation_decisions set reply_position = null where position = 1"],
  ["Every saved message is answered", "delete from conversation_decisions where position = 7"],
  ["Messages are answered in order", "update events set reply_to = 1 where position = 8"],
  ["No message ends in a failure reply", "update conversation_decisions set failure = 'internal_error'"],
  ["No summary is beyond its saved input", "update conversations set summarised = saved + 1"],
  [
    "No order is doubled",
    `insert into orders overriding system value select copy.* from orders o,
      jsonb_populate_record(o, '{"id": "twin", "number": "2", "number_key": "2", "action_id": "other"}') copy`,
  ],
  [
    "No outside call is dropped",
    "insert into outbox (id, kind, payload, status, created_at, updated_at) values ('x', 'notify.webhook', '{}', 'done', now(), now())",
  ],
  ["Stock is balanced", "update variants set stock = stock - 1 where sku = 'KETTLE'"],
  ["Money is balanced, and every write has its consent", "update orders set total_minor = total_minor + 1"],
  ["Money is balanced, and every write has its consent", "update pending_actions set status = 'expired'"],
])("the checker catches a breach of “%s”", async (guarantee, tampering, alsoTold) => {
  expect(await brokenBy(tampering, Array.isArray(alsoTold) ? alsoTold : [])).toContain(guarantee);
});

test("a message that nobody answers never counts as recovered", async () => {
  const waiting = await shop.buyer();
  await shop.crashAt("after_capture", (doomed) => waiting.through(doomed).say("hello"));
  expect(await recoveryMs(shop.app, 300)).toBe(Number.POSITIVE_INFINITY);

  await shop.settle();
  expect(await recoveryMs(shop.app, 60_000)).not.toBe(Number.POSITIVE_INFINITY);
});
