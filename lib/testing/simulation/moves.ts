import type { Told } from "@/lib/cli/drill/guarantees";
import { TIMES } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import { answerAll } from "@/lib/engine/drain";
import { ASSISTANT } from "@/lib/features";
import { capture } from "@/lib/journal/capture";
import { claimUnanswered, type Lease } from "@/lib/journal/lease";
import { runOutbox } from "@/lib/platform/outbox/run";
import { CHORES } from "@/lib/server/chores";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import { caseTimersChore } from "@/lib/support/timers";
import type { Answer } from "@/lib/testing/http";
import { anErrand } from "./errands";
import type { Person } from "./opening";
import { isAboutToCommit } from "./scheduler";
import { anOrder, type Move, type World } from "./world";

const MINUTE_MS = 60_000;

function answer({ scheduler }: World, { name }: Person, lease: Lease, told?: Told): Promise<void> {
  return scheduler.start({ name: `${name}'s turn`, conversationId: lease.conversationId }, async (ctx) => {
    await ctx.crashPoint("after_capture");
    await answerAll(
      ctx,
      ASSISTANT,
      lease,
      told && {
        position: told.position,
        answered: (replies) => told.replies.push(...replies.map(({ eventId, position }) => ({ eventId, position }))),
      },
    );
  });
}

async function send(world: World, message: World["sent"][number]): Promise<string> {
  const { from, conversationId, eventId, input } = message;
  const captured = await capture(world.shop.app, message);
  if (!captured.ok) return `${from.name} is refused with ${captured.code}`;
  const { event, lease } = captured.value;
  const before = world.told.filter((each) => each.conversationId === conversationId).map(({ position }) => position);
  const isRepeat = world.told.some((each) => each.eventId === eventId);
  const after = isRepeat ? 0 : Math.max(0, ...before);
  const told: Told = { conversationId, eventId, position: event.position, after, replies: [] };
  world.told.push(told);
  if (lease) await answer(world, from, lease, told);
  return `${from.name} sends ${isRepeat ? "again " : ""}${JSON.stringify(input).replaceAll(/[\\"]/g, "").slice(0, 90)}`;
}

/** Staff may well be refused, but never by an error. */
async function staff({ shop }: World, path: string, body: object = {}, method = "POST"): Promise<Answer> {
  const answered = await shop.call(method, path, body);
  if (answered.status >= 500 || answered.status === 400)
    throw new Error(`${path} answered ${answered.status}: ${answered.text}`);
  return answered;
}

/** Each request in turn, and what came of it. */
async function requests(world: World, on: string, bodies: Record<string, object>): Promise<string> {
  const outcomes = [];
  for (const [step, body] of Object.entries(bodies))
    outcomes.push(`${step} ${(await staff(world, `${on}/${step}`, body)).status}`);
  return `staff, ${on}: ${outcomes.join(", ")}`;
}

const goOn: Move = async ({ scheduler, dice }) => {
  const task = dice.pick([...scheduler.waiting]);
  await task?.resume();
  return task && `${task.name} goes on from ${task.at}`;
};

/** Takes up an input that nobody is answering, perhaps from a process that is only slow. */
const sweep: Move = async (world) => {
  const everyone = [...new Set(world.casts.flat())];
  for (const person of everyone) {
    const { conversationId } = person;
    if (!world.seen.conversations.some(({ id, isUnanswered }) => id === conversationId && isUnanswered)) continue;
    const [lease] = await claimUnanswered(world.shop.app, { limit: 1, except: [], only: conversationId });
    if (!lease) continue;
    await answer(world, person, lease);
    return `the sweep takes up ${person.name}'s conversation`;
  }
};

const writes: Move = async (world, from) => {
  const { dice, plans, seen } = world;
  // People mostly wait for an answer.
  if (
    seen.conversations.some(({ id, isUnanswered }) => id === from.conversationId && isUnanswered) &&
    dice.below(12) > 0
  )
    return;
  const planned = plans.get(from) ?? [];
  const [next, ...rest] = planned.length > 0 ? planned : anErrand(world, from);
  plans.set(from, rest);
  const input = next?.(world, from);
  if (!input) return;
  const message = { from, conversationId: from.conversationId, buyerId: from.buyerId, eventId: dice.id("m"), input };
  world.sent.push(message);
  return send(world, message);
};

/** Each with its share of the steps. */
export const MOVES: Record<string, [weight: number, Move]> = {
  "go on": [90, goOn],
  write: [60, writes],
  sweep: [20, sweep],
  resend: [
    2,
    async (world) => {
      const message = world.dice.pick(world.sent);
      return message && send(world, message);
    },
  ],
  hold: [
    1,
    async (world, { conversationId }) => {
      const { json } = await staff(world, "/cases", { conversationId, title: "A look" });
      return json.id && requests(world, `/cases/${json.id}`, { hold: { hold: "risk", reason: "The bank rang" } });
    },
  ],
  pause: [
    2,
    async (world, about) => {
      const order = anOrder(world, about);
      if (!order) return;
      const { status } = await staff(world, "/cases", { orderId: order.id, title: "A look" });
      return `staff take order ${order.number}: ${status}`;
    },
  ],
  "price change": [
    4,
    async (world) => {
      const [variant, priceMinor] = [world.dice.pick(world.goods), 1000 + world.dice.below(9000)];
      await staff(world, `/catalog/variants/${variant?.id}`, { priceMinor }, "PATCH");
      return `${variant?.id} now costs ${priceMinor}`;
    },
  ],
  erasure: [
    2,
    async (world, about) => {
      const order = anOrder(world, about);
      const owner = world.people.find(({ conversationId }) => conversationId === order?.conversationId);
      const { buyerId, name } = (world.dice.below(2) && owner) || about;
      const { json } = await staff(world, `/buyers/${buyerId}/erasure`, { reason: "Asked" });
      return `staff erase ${name}: ${json.erasure ?? json.code}`;
    },
  ],
  casework: [
    8,
    async (world) => {
      const open = world.dice.pick(world.seen.cases);
      if (!open) return;
      const reply = { messages: { eventId: world.dice.id("m"), kind: "reply", text: "Can you tell me more?" } };
      const release: Record<string, object> = open.hold ? { claim: {}, release: { reason: "Checked" } } : {};
      return requests(world, `/cases/${open.id}`, world.dice.below(4) ? { ...release, resolve: {} } : reply);
    },
  ],
  "order work": [
    4,
    async (world, about) => {
      const order = anOrder(world, about);
      const payments = { eventId: world.dice.id("m") };
      const steps = world.dice.pick<Record<string, object>>([
        { payments },
        { payments, ship: {}, deliver: {} },
        { ship: {} },
        { cancel: { note: "Asked by phone" } },
      ]);
      return order && steps && requests(world, `/orders/${order.id}`, steps);
    },
  ],
  refund: [
    4,
    async (world) => {
      const id = world.dice.pick(world.seen.refunds);
      return id && requests(world, `/refunds/${id}`, { approve: {}, paid: {} });
    },
  ],
  exchange: [
    3,
    async (world) => {
      const id = world.dice.pick(world.seen.exchanges);
      const steps = world.dice.pick<Record<string, object>>([
        { approve: {}, receive: { restock: true }, ship: {} },
        { reject: { note: "No" } },
      ]);
      return id && requests(world, `/exchanges/${id}`, steps ?? {});
    },
  ],
  time: [
    3,
    async ({ dice, passTime }) => {
      const ms = dice.pick([TIMES.turnLeaseMs, TIMES.turnLeaseMs, MINUTE_MS, 16 * MINUTE_MS, 3000 * MINUTE_MS]) ?? 0;
      passTime(ms);
      return `${ms / 1000} s pass`;
    },
  ],
  timer: [
    3,
    async ({ dice, shop }) => {
      const name = dice.pick(["actions", "actions", "summaries", "erasures", caseTimersChore.name]);
      const chore = CHORES.find((each) => each.name === name);
      await present(chore, `the chore ${name}`).run(shop.app);
      return `the timer for ${name} fires`;
    },
  ],
  worker: [
    3,
    async ({ scheduler }) => {
      await scheduler.start({ name: "a worker" }, (ctx) => {
        // Told to stop as soon as it has begun, it takes one effect and no more.
        const stop = new AbortController();
        const working = runOutbox({ ...ctx, stopping: stop.signal }, EFFECT_HANDLERS);
        stop.abort();
        return working;
      });
      return "a worker looks for an effect";
    },
  ],
  death: [
    2,
    async ({ scheduler, dice, passTime }) => {
      const task = dice.pick([...scheduler.waiting]);
      if (!task) return;
      scheduler.waiting.delete(task);
      passTime(TIMES.turnLeaseMs);
      return `${task.name} dies at ${task.at}`;
    },
  ],
  "failed commit": [
    3,
    async ({ scheduler, dice }) => {
      const task = dice.pick([...scheduler.waiting].filter(isAboutToCommit));
      await task?.resume(true);
      return task && `${task.name} fails to commit`;
    },
  ],
};

/** What is under way ends, one step at a time. */
export const finish: Move = async (world, about) => (await goOn(world, about)) ?? (await sweep(world, about));
