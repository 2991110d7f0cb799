import { alerts } from "@/drizzle/schema/operations";
import type { HealthCheck } from "@/lib/core/contracts/health";
import { assistantSetting } from "@/lib/core/settings/assistant";
import { countOf } from "@/lib/core/text";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import type { Ctx } from "@/lib/platform/context";
import { isDurable, readDurability } from "@/lib/platform/db/durability";
import { languagesWithoutMeaning } from "@/lib/platform/languages/meaning";
import { encoderStatus } from "@/lib/platform/models/encoder";
import { isOverBudget } from "@/lib/platform/models/language-model";
import { mayAskModel } from "@/lib/platform/models/permitted";
import { readSetting } from "@/lib/platform/settings/read";
import { canSave } from "./can-save";
import { durationInWords, type Finding } from "./finding";
import { type Backlog, RECENT_TURNS_MINUTES, type Readings } from "./readings";
import { storeFindings } from "./store-checks";

/** docs/operations.md states these. */
const FAILS_AT = {
  unansweredMs: 30_000,
  summaryLagMs: 10 * 60_000,
  outboxLateMs: 5 * 60_000,
  troubledEffects: 3,
  internalErrors: 3,
  /** Half of the recent turns, once there are this many. */
  turnsToJudge: 20,
};

const RECENTLY = `in the last ${RECENT_TURNS_MINUTES} minutes`;

function backlog(label: string, reading: Backlog, limitMs: number, [unit, clear]: [string, string]): Finding {
  const detail = `${countOf(reading.count, unit)} waiting, the oldest for ${durationInWords(reading.oldestMs)}.`;
  return { label, failing: reading.oldestMs > limitMs, detail: reading.count > 0 ? detail : clear };
}

async function database(ctx: Ctx): Promise<Finding> {
  const settings = await readDurability(ctx.db);
  const { version, fsync, synchronousCommit, fullPageWrites, readOnly } = settings;
  const isFull = isDurable(settings) && !(await canSave(ctx));
  return {
    label: "Database durability",
    failing: isFull || !isDurable(settings),
    warning: fullPageWrites !== "on",
    detail: `${isFull ? "Messages cannot be saved: check that the disk is not full. " : ""}PostgreSQL ${version.split(" ")[0]}${readOnly ? ", read-only" : ""}: fsync ${fsync}, synchronous_commit ${synchronousCommit}, full_page_writes ${fullPageWrites}.`,
  };
}

async function interpreter(ctx: Ctx, { byModel, fallbacks }: Readings["turns"]): Promise<Finding> {
  const [permitted, setting, encoder, unserved] = await Promise.all([
    mayAskModel(ctx),
    readSetting(ctx, assistantSetting),
    encoderStatus(ctx),
    languagesWithoutMeaning(ctx),
  ]);
  const usesModel = permitted && setting.interpreter === "model";
  const local = encoder.ready
    ? `with the sentence encoder. ${unserved ?? ""}`.trim()
    : `with no search by meaning. ${encoder.reason}`;
  const asked = byModel + fallbacks;
  if (permitted && (await isOverBudget(ctx)))
    return {
      label: "Interpreter",
      failing: false,
      warning: true,
      detail: `The language model's tokens for today are used up. Local, ${local}`,
    };
  return {
    label: "Interpreter",
    failing: usesModel && asked >= FAILS_AT.turnsToJudge && fallbacks * 2 >= asked,
    warning: !encoder.ready || unserved !== null,
    detail: usesModel
      ? `The language model. ${fallbacks} of ${countOf(asked, "message")} ${RECENTLY} fell back to the local one, which runs ${local}`
      : `Local, ${local}`,
  };
}

function fromReadings({
  unanswered,
  summaries,
  outbox,
  effects,
  stuckActions,
  turns,
}: Readings): Record<string, Finding> {
  return {
    unanswered: {
      ...backlog("Unanswered messages", unanswered, FAILS_AT.unansweredMs, [
        "conversation",
        "Every saved message has its answer.",
      ]),
      path: unanswered.conversationId && tracePath(unanswered.conversationId, unanswered.position),
    },
    failures: {
      label: "Failed turns",
      failing:
        turns.errors >= FAILS_AT.internalErrors ||
        (turns.count >= FAILS_AT.turnsToJudge && turns.misses * 2 >= turns.count),
      warning: turns.errors > 0,
      detail: `${turns.misses} of ${countOf(turns.count, "turn")} ${RECENTLY} did not help, with ${countOf(turns.errors, "internal error")}.`,
      path: turns.misses > 0 ? "/console/traces?failure=any&period=1" : null,
    },
    actions: {
      ...backlog("Stuck actions", stuckActions, 0, ["action", "None has outlived its claim or its time limit."]),
      path: stuckActions.count > 0 ? "/console/actions" : null,
    },
    outbox: backlog("Outbox backlog", outbox, FAILS_AT.outboxLateMs, ["effect", "Nothing is waiting to be sent."]),
    effects: {
      label: "Outbox failures",
      failing: effects.troubled >= FAILS_AT.troubledEffects,
      warning: effects.troubled + effects.unknown > 0,
      detail: `${effects.troubled} being retried or failed in the last hour, and ${effects.unknown} of unknown outcome.`,
    },
    summaries: backlog("Summariser lag", summaries, FAILS_AT.summaryLagMs, ["conversation", "No summary is due."]),
  };
}

export async function runChecks(ctx: Ctx, readings: Readings): Promise<HealthCheck[]> {
  const findings = {
    database: await database(ctx),
    ...fromReadings(readings),
    interpreter: await interpreter(ctx, readings.turns),
    ...(await storeFindings(ctx)),
  };
  const standing = await ctx.db.select().from(alerts);
  return Object.entries(findings).map(([name, { label, detail, failing, warning, path = null }]) => ({
    ...{ name, label, detail, path },
    status: failing ? "failing" : warning ? "warning" : "ok",
    failingSince: (failing && standing.find((alert) => alert.name === name)?.since.toISOString()) || null,
  }));
}
