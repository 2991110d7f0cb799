import { TZDate } from "@date-fns/tz";
import { gte, sql } from "drizzle-orm";
import { modelCalls } from "@/drizzle/schema/understanding";
import { modelSetting } from "@/lib/core/settings/assistant";
import { shopSetting } from "@/lib/core/settings/shop";
import type { ModelFailure, ModelPurpose } from "@/lib/core/vocabulary/model";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { callModel, type Dialect, type ModelAnswer, type ModelRequest } from "./call-model";

/** One for each process. While `pausedUntil` is ahead, nobody waits for the model. */
export type ModelState = Dialect & { failures: number; pausedUntil: number };

/** What a call is for, and where there is one the turn that it serves. */
type About = { purpose: ModelPurpose; conversationId?: string; position?: number };

const FAILURES_TO_PAUSE = 3;
const PAUSE_MS = 30_000;
/** An answer that is of no use still shows that the model is up. */
const SIGNS_OF_OUTAGE: readonly ModelFailure[] = ["timeout", "unavailable", "rate_limited", "refused"];

/** Calls that are under way have not been counted yet, so the budget can be passed by as much as those use. */
export async function isOverBudget(ctx: Ctx): Promise<boolean> {
  const [{ dailyTokens }, { timeZone }] = await Promise.all([
    readSetting(ctx, modelSetting),
    readSetting(ctx, shopSetting),
  ]);
  if (dailyTokens === 0) return false;
  const midnight = new Date(new TZDate(ctx.now(), timeZone).setHours(0, 0, 0, 0));
  const [spent] = await ctx.db
    .select({ tokens: sql`coalesce(sum(${modelCalls.inputTokens} + ${modelCalls.outputTokens}), 0)`.mapWith(Number) })
    .from(modelCalls)
    .where(gte(modelCalls.at, midnight));
  return (spent?.tokens ?? 0) >= dailyTokens;
}

/** Within the day's budget, and unless the model has just been failing. Each call is recorded, without its words. */
export async function askModel<T>(app: Ctx, about: About, request: ModelRequest<T>): Promise<ModelAnswer<T>> {
  if (await isOverBudget(app)) return { ok: false, failure: "over_budget" };
  const state = app.services.languageModel;
  const pause = (): void => {
    if (state.failures >= FAILURES_TO_PAUSE) state.pausedUntil = app.now().getTime() + PAUSE_MS;
  };
  if (app.now().getTime() < state.pausedUntil) return { ok: false, failure: "circuit_open" };
  // After a pause this one call finds out whether the model is back, and the others go on without it.
  pause();
  const answer = await callModel(app.env, state, request);
  if (!answer.ok) app.log.warn({ failure: answer.failure }, "The language model gave no usable answer");
  state.failures = !answer.ok && SIGNS_OF_OUTAGE.includes(answer.failure) ? state.failures + 1 : 0;
  state.pausedUntil = 0;
  pause();

  const { input: inputTokens = 0, output: outputTokens = 0 } = answer.tokens ?? {};
  const { purpose, conversationId, position } = about;
  // A tool may be the caller, and tools write nothing.
  if (answer.tokens)
    app.background("record a model call", ({ db }) =>
      db.insert(modelCalls).values({ purpose, conversationId, position, inputTokens, outputTokens, at: app.now() }),
    );
  return answer;
}
