import { isDeepStrictEqual } from "node:util";
import { LIMITS } from "@/lib/core/limits";
import { escalationSetting } from "@/lib/core/settings/support";
import { storable } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import type { ModelFailure, Tokens } from "@/lib/core/vocabulary/model";
import { hasTrait } from "@/lib/engine/feature";
import type { InterpreterContext, Understanding } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { askModel } from "@/lib/platform/models/language-model";
import { learnFields } from "@/lib/platform/redaction/redact-fields";
import type { Redactor } from "@/lib/platform/redaction/redact-text";
import { readSetting } from "@/lib/platform/settings/read";
import { buyerRedactor, restore } from "@/lib/understanding/buyer-redactor";
import { type Features, merged } from "@/lib/understanding/local";
import type { Answer, Menu } from "./commands";
import { type Given, Ungrounded } from "./offer";
import { promptFor } from "./prompt";
import { readSituation } from "./situation";

/** A message with its local reading, which is the fallback and the only source of a hold. */
export type Typed = { text: string; context: InterpreterContext; local: Understanding };

const EVEN = 0.5;

/** Null if any of them is not grounded: doing the rest could be doing half of a swap. */
function commandsIn(
  { commands }: Answer,
  menu: Menu,
  given: Given,
  redactor: Redactor,
): ReturnType<Menu["read"]>[] | null {
  try {
    return commands.map(({ type, arguments: all }) => {
      const restored = all.map(({ name, value }) => ({ name, value: restore(redactor, storable(value)) }));
      return menu.read({ type, arguments: restored }, given);
    });
  } catch (error) {
    if (error instanceof Ungrounded) return null;
    throw error;
  }
}

/**
 * A model cannot talk the shop out of a concern. It can raise one, but only as far as an urgent case: text planted in
 * a product's name must not be able to put a buyer on hold.
 */
async function escalation(app: Ctx, local: Understanding, byModel: Command[]): Promise<Command[]> {
  const { urgentConfidence, holdConfidence } = await readSetting(app, escalationSetting);
  const [risk, alarm] = [local.commands, byModel].map((commands) => commands.find((each) => each.type === "risk"));
  if (risk && risk.confidence >= urgentConfidence) return [risk];
  if (!alarm) return [];
  return [urgentConfidence >= holdConfidence ? { type: "request_human" } : { ...alarm, confidence: urgentConfidence }];
}

/** The model's commands, once checked. If it fails, the local reading is returned with the reason. */
export async function interpretByModel(
  app: Ctx,
  { text, context, local }: Typed,
  features: Features,
  menu: Menu,
): Promise<Understanding> {
  const { turn, state } = context;
  const redactor = await buyerRedactor(app, turn?.buyerId);
  learnFields(redactor, [{ address: state.checkout.address }, { address: state.checkout.previousAddress }]);
  const { described, given } = await readSituation(app, text, context, local.requests, redactor);
  const prompt = await promptFor(app, text, context, described, redactor);
  const answer = await askModel(
    app,
    { purpose: "reading", ...turn },
    { system: menu.instructions, schema: menu.schema, prompt },
  );
  const fallBack = (fallback: ModelFailure, tokens?: Tokens): Understanding => ({
    ...local,
    interpreter: { ...local.interpreter, fallback, tokens },
  });
  if (!answer.ok) return fallBack(answer.failure, answer.tokens);
  const { value, tokens } = answer;
  if (value.commands.length > LIMITS.commandsPerTurn - 2) return fallBack("invalid_answer", tokens);
  if (!value.sure || value.commands.length === 0) return fallBack("unsure", tokens);
  const read = commandsIn(value, menu, given, redactor);
  // After another command it would answer a question that the model was not shown, such as one for a code.
  if (!read || read.slice(1).some(({ command }) => command.type === "answer")) return fallBack("ungrounded", tokens);

  const all = read.map(({ command }) => command);
  const distinct = all.filter(
    (each, at) => each.type !== "risk" && all.findIndex((other) => isDeepStrictEqual(other, each)) === at,
  );
  const alarms = await escalation(app, local, all);
  const requests = distinct.filter((command) => !hasTrait(features, "small_talk", command));
  const commands = [
    ...alarms,
    ...merged(requests.length + alarms.length > 0 ? requests : distinct.slice(0, 1), features),
  ];
  const intents = new Set([...alarms.map(() => "risk" as const), ...read.flatMap(({ intent }) => intent ?? [])]);
  return {
    ...local,
    // A model gives no chances, so the parser's own is kept where it agrees. That decides who answers while staff are there.
    intents: [...intents].map((name) => ({
      name,
      confidence: Math.max(EVEN, local.intents.find((each) => each.name === name)?.confidence ?? 0),
    })),
    commands,
    interpreter: { name: "model", version: app.env.MODEL_NAME ?? "", tokens },
  };
}
