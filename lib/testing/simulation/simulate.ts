import { eq } from "drizzle-orm";
import { decisions } from "@/drizzle/schema/assistant";
import type { Findings } from "@/lib/cli/drill/guarantees";
import { present } from "@/lib/core/result";
import { Dice } from "./dice";
import { confirm } from "./errands";
import { finish, MOVES } from "./moves";
import { observe } from "./observe";
import type { Opening } from "./opening";
import { checkAtRest, checkStep } from "./rules";
import { isAboutToCommit, Scheduler, type Task } from "./scheduler";
import type { Move, World } from "./world";

const STEPS = 40;
/** Past every lease, a worker's included. */
const LEASES_LAPSE_MS = 61_000;
const DECK = Object.entries(MOVES).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

/** Each run aims one of these at turns that are about to commit, since chance alone seldom hits that moment. */
export const INTRUSIONS = ["hold", "pause", "price change", "erasure"];

/** `midTurn` names the moves that were made while their target's turn was between its load and its commit. */
export type Run = { story: string[]; broken: Findings; midTurn: Set<string> };

/** Interleaves buyers, staff, timers and workers as the seed says, and stops at the first rule that is broken. */
export async function simulate(opening: Opening, seed: number): Promise<Run> {
  const { shop, casts, passTime } = opening;
  const dice = new Dice(seed);
  await opening.reset(new Dice(dice.below(2 ** 31)));
  const people = present(dice.pick(casts), "a cast");
  const scheduler = new Scheduler(shop.app);
  const seen = await observe(shop.app);
  const atSummary = people.filter(({ conversationId: id }) =>
    seen.actions.some(({ conversationId, status }) => conversationId === id && status === "pending"),
  );
  const plans = new Map(atSummary.map((person) => [person, dice.below(3) ? [confirm] : []]));
  const world: World = { ...opening, dice, scheduler, people, seen, plans, sent: [], told: [] };
  const run: Run = { story: [], broken: {}, midTurn: new Set() };

  function holds(findings: Findings = {}): boolean {
    for (const [rule, found] of Object.entries(findings)) if (found.length > 0) run.broken[rule] = found;
    return Object.keys(run.broken).length === 0;
  }

  /** False if the move had nothing to do. */
  async function step(name: string, move: Move, about = present(dice.pick(people), "a person")): Promise<boolean> {
    const isMidTurn = [...scheduler.waiting].some(
      ({ conversationId, at }) => conversationId === about.conversationId && at !== "after_capture",
    );
    const did = await move(world, about);
    if (!did) return false;
    run.story.push(did);
    if (isMidTurn) run.midTurn.add(name);
    passTime(1);
    const before = world.seen;
    world.seen = await observe(shop.app);
    holds(checkStep(before, world.seen));
    return true;
  }

  const intrusion = present(dice.pick(INTRUSIONS), "an intrusion");
  const considered = new Set<Task>();
  while (holds() && run.story.length < STEPS) {
    const decided = [...scheduler.waiting].find((task) => isAboutToCommit(task) && !considered.has(task));
    if (decided) considered.add(decided);
    const target =
      dice.below(3) === 0 && people.find(({ conversationId }) => conversationId === decided?.conversationId);
    const name = target ? intrusion : present(dice.pick(DECK), "a move");
    await step(name, present(MOVES[name], "the move")[1], target || undefined);
  }
  passTime(LEASES_LAPSE_MS);
  while (holds() && (await step("finish", finish)));
  if (holds()) {
    await shop.settle();
    // A confirmation that ran out of attempts leaves its claim to the sweep. Any other must have ended its own.
    if (await shop.app.db.$count(decisions, eq(decisions.failure, "internal_error"))) await shop.runChore("actions");
    holds(await checkAtRest(world));
  }
  return run;
}
