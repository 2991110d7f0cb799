import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import type { Command } from "@/lib/core/vocabulary/command";
import { ASSISTANT } from "@/lib/features";
import type { TestBuyer } from "@/lib/testing/buyer";
import { openSharedShop } from "@/lib/testing/shop";
import { decide } from "./decide";

const shop = await openSharedShop();
const tap = (buyer: TestBuyer, command: Command) => buyer.send({ choice: JSON.stringify(command) });

/** Of the tables that grow with a conversation. A connection has reported its counts by the time it is gone. */
async function rowsReadBy(work: (buyer: TestBuyer) => Promise<unknown>, buyer: TestBuyer) {
  const one = async (query) => Number((await shop.app.db.execute(query))[0].value);
  const tables = ["events", "conversation_decisions", "conversation_tool_runs", "conversation_states"];
  const read = sql`select (select sum(seq_tup_read) from pg_stat_user_tables where relname in ${tables})
    + (select sum(idx_tup_read) from pg_stat_user_indexes where relname in ${tables}) as value`;
  const [before, began] = [await one(read), await one(sql`select extract(epoch from now()) as value`)];
  const replica = await shop.app.replica();
  await work(buyer.through(replica));
  await replica.idle();
  await replica.kill();
  const open = sql`select count(*) as value from pg_stat_activity
    where datname = current_database() and extract(epoch from backend_start) > ${began} and pid <> pg_backend_pid()`;
  await vi.waitFor(async () => expect(await one(open)).toBe(0), 20_000);
  return (await one(read)) - before;
}

test("turn 2,000 reads only the latest rows, and writes no more than turn 20", { timeout: 400_000 }, async () => {
  const buyer = await shop.buyer();
  const search = (value: string): Command => ({ type: "search_products", constraints: [{ facet: "topic", value }] });
  const round: Command[] = [
    search("kettles"),
    search("mugs"),
    search("aprons"),
    { type: "add_to_cart", product: { index: 1 } },
    { type: "view_cart" },
    { type: "empty_cart" },
    { type: "thanks" },
    { type: "help" },
    { type: "repeat" },
    { type: "goodbye" },
  ];
  const rounds = (count: number) => async (through: TestBuyer) => {
    for (let turn = 0; turn < count * round.length; turn++) await tap(through, round[turn % round.length]);
  };
  // Counted and thrown away, so that none of these reads is reported late, into the counts below.
  await rowsReadBy(rounds(199), buyer);
  const typed = ["do you have an apron?", "add it", "checkout", "where were we?", "talk to a person"];
  async function expectFewRead(turns: number, work: (through: TestBuyer) => Promise<unknown>) {
    const inATurn = (await rowsReadBy(work, buyer)) / turns;
    expect(inATurn).toBeGreaterThan(1);
    expect(inATurn).toBeLessThan(150);
  }
  await expectFewRead(round.length, rounds(1));
  await expectFewRead(typed.length, async (through) => {
    for (const text of typed) await through.say(text);
  });
  // With statistics, the planner chooses afresh.
  await shop.app.db.execute(sql`analyze`);
  await expectFewRead(round.length, rounds(1));

  async function bytesOfRound(lastTurn: number) {
    const within = (table: string, column: string) =>
      sql`(select sum(octet_length(t::text)) from ${sql.identifier(table)} t where conversation_id = ${buyer.id}
        and ${sql.identifier(column)} between ${(lastTurn - round.length) * 2 + 1} and ${lastTurn * 2})`;
    const [{ bytes }] = await shop.app.db.execute(
      sql`select ${within("events", "position")} + ${within("conversation_decisions", "position")}
        + ${within("conversation_tool_runs", "position")} + ${within("conversation_states", "version")} as bytes`,
    );
    return Number(bytes);
  }
  expect(await bytesOfRound(20)).toBeGreaterThan(1000);
  expect((await bytesOfRound(2000)) / (await bytesOfRound(20))).toBeLessThan(1.2);
});

test("a state that would outgrow its cap is refused with a reply, and nothing changes", async () => {
  const buyer = await shop.buyer();
  const exclude = (batch: number) =>
    tap(buyer, {
      type: "search_products",
      constraints: Array.from({ length: 12 }, (_, at) => ({
        facet: "exclusion",
        value: `${batch}x${at}${"語".repeat(190)}`,
      })),
    });
  await exclude(1);
  await exclude(2);
  const before = await shop.memory(buyer);

  expect((await exclude(3)).text).toContain("more than I can keep track of");
  expect(await shop.decision(buyer)).toMatchObject({
    failure: "state_too_large",
    detail: { rejectedPatches: [{ path: "constraints", reason: "too_large" }] },
  });
  expect((await shop.memory(buyer)).state).toEqual({ ...before.state, unhelped: 1 });
});

test("a patch off the allowlist refuses the whole step, and the buyer is told", async () => {
  const buyer = await shop.buyer();
  await buyer.say("thanks");
  const scene = { ...(await shop.decision(buyer)).detail.scene, state: (await shop.memory(buyer)).state };
  const assistant = {
    ...ASSISTANT,
    flows: { ...ASSISTANT.flows, thanks: async () => ({ patches: [{ op: "set", path: "version", value: 2 }] }) },
  };
  const tools = { call: async () => ({ value: { unhelpfulTurns: 3 }, run: "1.1" }), stage: async () => {} };

  await expect(decide({ kind: "tap", commands: [{ type: "thanks" }] }, scene, tools, assistant)).rejects.toMatchObject({
    failure: "patch_rejected",
    rejected: [{ path: "version", reason: "not_allowed" }],
  });
  const told = await decide({ kind: "failed", failure: "patch_rejected" }, scene, tools, ASSISTANT);
  expect(told.reply?.text).toContain("I haven't changed anything");
});

test.each([
  ["a product that does not exist", { type: "add_to_cart", product: { productId: "prod_none" } }, "unknown_reference"],
  [
    "a line that is not in this cart",
    { type: "remove_from_cart", product: {}, variantId: "var_none" },
    "unknown_reference",
  ],
  ["half an item", { type: "change_cart", product: {}, quantity: 1.5 }, "invalid_quantity"],
  ["a command that does not exist", { type: "place_order" }, "stale_reference"],
])("a button for %s gets a reply and changes nothing", async (_, command, failure) => {
  const buyer = await shop.buyer({ APRON: 2 });

  expect((await tap(buyer, command)).text).not.toBe("");
  expect((await shop.decision(buyer)).failure).toBe(failure);
  expect((await shop.cart(buyer)).lines).toMatchObject([{ sku: "APRON", quantity: 2 }]);
});
