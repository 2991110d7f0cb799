import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { z } from "zod";
import { outbox } from "@/drizzle/schema/platform";
import { transact } from "@/lib/platform/db/transact";
import { openSharedApp } from "@/lib/testing/app";
import type { Attempt, EffectHandler } from "./effect";
import { enqueue } from "./enqueue";
import { runOutbox } from "./run";
import { retryEffect, settleEffect, undoEffect } from "./settle";

const app = await openSharedApp();
const DAY = 86_400_000;
const DONE: Attempt<object> = { outcome: "done", result: {} };
const UNKNOWN: Attempt<object> = { outcome: "unknown", reason: "No answer" };
const RETRY: Attempt<object> = { outcome: "retry", reason: "Busy" };
const FAILED: Attempt<object> = { outcome: "failed", reason: "Refused" };

/** A kind of effect of its own, whose steps answer from a script and then succeed. */
function service(
  script: Record<string, Attempt<object>[]> = {},
  overrides: Partial<EffectHandler<{ step: string }>> = {},
) {
  const calls: string[] = [];
  const keys = new Set<string>();
  const answer = (name: string) => {
    calls.push(name);
    return script[name]?.shift() ?? DONE;
  };
  const handler: EffectHandler<{ step: string }> = {
    effect: { kind: app.newId("kind"), payload: z.object({ step: z.string() }) },
    async perform(_, { id, payload }) {
      keys.add(id);
      return answer(payload.step);
    },
    whenUnknown: { lookUp: async (_, { payload }) => answer(`find ${payload.step}`) },
    undo: { with: async (_, { step }) => void calls.push(`undo ${step}`) },
    onFailed: async (_, { step }, { notUndone }) => void calls.push(`failed ${step}, ${notUndone.length} standing`),
    ...overrides,
  };
  const handlers = new Map<string, EffectHandler>([[handler.effect.kind, handler]]);
  const add = async (step: string, options = {}) =>
    (await transact(app, (tx) => enqueue(tx, handler.effect, { step }, options))) as string;
  return {
    ...{ calls, keys, handler, handlers, add },
    async saga(...steps: string[]) {
      const name = app.newId("saga");
      const ids = [];
      for (const step of steps) ids.push(await add(step, { saga: name, lane: name }));
      return ids;
    },
    async run(rounds = 1) {
      for (let round = 0; round < rounds; round++) {
        if (round > 0) app.advance(DAY);
        await runOutbox(app, handlers);
      }
    },
  };
}

async function statusOf(id = "") {
  return (await app.db.select().from(outbox).where(eq(outbox.id, id)))[0]?.status;
}

test("an effect commits with its caller or not at all, and once for a key", async () => {
  const { handler, add, run, calls } = service();
  const abandoned = transact(app, async (tx) => {
    await enqueue(tx, handler.effect, { step: "abandoned" });
    throw new Error("Rolled back");
  });
  await expect(abandoned).rejects.toThrow("Rolled back");
  await add("first", { dedupeKey: "once" });
  expect(await add("second", { dedupeKey: "once" })).toBeNull();
  await run();
  expect(calls).toEqual(["first"]);
});

test("two replicas perform each effect once", async () => {
  const { add, handlers, calls } = service();
  const steps = Array.from({ length: 20 }, (_, index) => `step ${index}`);
  for (const step of steps) await add(step);
  await Promise.all([runOutbox(app, handlers), runOutbox(await app.replica(), handlers)]);
  expect(calls.toSorted()).toEqual(steps.toSorted());
});

test("a retry waits, keeps its key and holds up its lane", async () => {
  const { add, run, calls, keys } = service({ a: [{ ...RETRY, afterMs: 3600_000 }] });
  const ids = [await add("a", { lane: "one" }), await add("b", { lane: "one" })];
  await run();
  expect(calls).toEqual(["a"]);
  await run(2);
  expect(calls).toEqual(["a", "a", "b"]);
  expect([...keys]).toEqual(ids);
});

test("a failure for good undoes the finished steps in reverse and drops the rest", async () => {
  const { saga, run, calls } = service({ c: [RETRY, RETRY] }, { maxAttempts: 2 });
  const ids = await saga("a", "b", "c", "d");
  await run(2);
  expect(calls).toEqual(["a", "b", "c", "c", "undo b", "undo a", "failed c, 0 standing"]);
  expect(await Promise.all(ids.map(statusOf))).toEqual(["undone", "undone", "failed", "cancelled"]);
  expect(await transact(app, (tx) => retryEffect(tx, ids[2] ?? ""))).toMatchObject({ code: "effect_compensated" });
});

test("a step that cannot be undone is named to whoever handles the failure", async () => {
  const { saga, run, calls } = service({ b: [FAILED] }, { undo: "irreversible" });
  await saga("a", "b");
  await run();
  expect(calls).toEqual(["a", "b", "failed b, 1 standing"]);
});

test("an unknown outcome is looked up for as long as it takes, and never undone or sent again blindly", async () => {
  const { saga, run, calls } = service({ b: [UNKNOWN], "find b": [UNKNOWN, UNKNOWN, UNKNOWN] }, { maxAttempts: 2 });
  const ids = await saga("a", "b");
  await run(5);
  expect(calls).toEqual(["a", "b", "find b", "find b", "find b", "find b"]);
  expect(await Promise.all(ids.map(statusOf))).toEqual(["done", "done"]);
});

test("an effect is sent again once a look-up has found nothing", async () => {
  const { add, run, calls } = service({ a: [UNKNOWN], "find a": [RETRY] });
  await add("a");
  await run(2);
  expect(calls).toEqual(["a", "find a", "a"]);
});

test("a worker that outlives its lease records nothing over its successor", async () => {
  const { add, run, calls } = service({ a: [FAILED] });
  const id = await add("a");
  app.at("after_outside_call", () => run(2));
  await run();
  expect(calls).toEqual(["a", "find a"]);
  expect(await statusOf(id)).toBe("done");
});

test("an effect that awaits a status waits for it, and is settled once", async () => {
  const { add, run, calls, handlers } = service({ a: [UNKNOWN] }, { whenUnknown: "await-status" });
  const id = await add("a");
  await run(3);
  expect([calls, await statusOf(id)]).toEqual([["a"], "unknown"]);
  const settle = (attempt: Attempt<object>) => transact(app, (tx) => settleEffect(tx, handlers, id, attempt));
  expect(await settle(DONE)).toMatchObject({ ok: true });
  expect(await settle(FAILED)).toMatchObject({ code: "effect_settled" });
});

test("an effect that is no longer wanted is undone once, and only if it happened", async () => {
  const { add, run, calls, handler } = service();
  const undo = () => transact(app, (tx) => undoEffect(tx, handler, "unwanted"));
  await add("a", { dedupeKey: "unwanted" });
  await undo();
  await run();
  await Promise.all([undo(), undo()]);
  expect(calls).toEqual(["a", "undo a"]);
});
