import { isListedQuestion } from "@/lib/commerce/articles/queries/listed";
import { assistantSetting, incidentSetting, modelSetting } from "@/lib/core/settings/assistant";
import { escalationSetting } from "@/lib/core/settings/support";
import { optionChosen } from "@/lib/core/vocabulary/answers";
import type { Command } from "@/lib/core/vocabulary/command";
import { hasTrait } from "@/lib/engine/feature";
import type { Interpreter, Understanding } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { mayAskModel } from "@/lib/platform/models/permitted";
import { readSetting } from "@/lib/platform/settings/read";
import { type Features, localInterpreter } from "./local";
import type { Menu } from "./model/commands";
import { interpretByModel, type Typed } from "./model/interpret";
import { compareInShadow } from "./teaching/shadow";

const SURE = 0.8;

/** With an address form open, only a question or a sure request of another kind is known not to be an address. */
function mayAnswerTheForm({ text, local, context: { goals } }: Typed, features: Features): boolean {
  if (
    text.includes("?") ||
    !goals.some(({ status, checkpoint }) => status === "active" && checkpoint.step === "address")
  )
    return false;
  const isUnlike = (command: Command): boolean =>
    !hasTrait(features, "looks", command) && !hasTrait(features, "small_talk", command);
  return isInDoubt(local) || !local.commands.every(isUnlike);
}

/** A code or an address is never sent, and nor is what is typed while one is awaited, since it may be misread. */
function isConfidential(typed: Typed, features: Features): boolean {
  const { local, context } = typed;
  const fill = context.state.question?.fill;
  return (
    mayAnswerTheForm(typed, features) ||
    fill?.expects === "code" ||
    fill?.address !== undefined ||
    local.entities.some(({ kind, value }) => kind === "address" && /line1|postalCode/.test(String(value))) ||
    [...local.commands, ...(fill ? [fill.command] : [])].some((command) => hasTrait(features, "confidential", command))
  );
}

/** A plain yes or no, or one of the choices by its own words. */
function isPlainAnswer({ text, local: { bare, commands }, context: { state } }: Typed): boolean {
  if (!bare || !state.question) return false;
  return (
    optionChosen(state.question, text) !== null || commands.every(({ type }) => type === "affirm" || type === "deny")
  );
}

/** It is unsure, or has left out words that name something. */
function isInDoubt({ requests, commands }: Understanding): boolean {
  return (
    commands.some(({ type }) => type === "unclear" || type === "not_taken_up") ||
    requests.some(({ used, readings, links }) => (used ? (readings[0]?.confidence ?? 0) < SURE : links.length > 0))
  );
}

/** Nothing that a model said would change what is done. A hold in particular must not wait for it. */
async function isSettled(app: Ctx, typed: Typed): Promise<boolean> {
  const [{ holdConfidence }, { staffOnly }] = await Promise.all([
    readSetting(app, escalationSetting),
    readSetting(app, incidentSetting),
  ]);
  const holds = typed.local.commands.some((command) => command.type === "risk" && command.confidence >= holdConfidence);
  return typed.context.held || staffOnly || holds || isPlainAnswer(typed) || isListedQuestion(app, typed.text);
}

/** The local reading is always made: it is the model's fallback, its shadow, and the only source of a hold. */
export function interpreterOf(features: Features, menu: Menu): Interpreter {
  const interpretLocally = localInterpreter(features);
  return async (app, text, context) => {
    const local = await interpretLocally(app, text, context);
    const typed = { text, context, local };
    if (isConfidential(typed, features)) return { ...local, interpreter: { ...local.interpreter, confidential: true } };
    if (!(await mayAskModel(app)) || (await isSettled(app, typed))) return local;

    const [{ interpreter, shadow }, { use }] = await Promise.all([
      readSetting(app, assistantSetting),
      readSetting(app, modelSetting),
    ]);
    let asked: Promise<Understanding> | undefined;
    const ask = (ctx = app): Promise<Understanding> => (asked ??= interpretByModel(ctx, typed, features, menu));
    const live = interpreter === "model" && (use === "always" || isInDoubt(local)) ? "model" : "local";
    if (shadow && context.turn) compareInShadow(app, context.turn, { live, local }, ask);
    if (live === "model") return ask();
    return interpreter === "model" ? { ...local, reconsider: ask } : local;
  };
}
