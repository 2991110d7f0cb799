import { escalationSetting } from "@/lib/core/settings/support";
import type { InterpreterRecord } from "@/lib/core/vocabulary/decision";
import type { IntentName } from "@/lib/core/vocabulary/intents";
import { EMPTY_STATE } from "@/lib/core/vocabulary/state";
import type { Interpreter } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { readSetting } from "@/lib/platform/settings/read";
import type { Labelled } from "./labelled";

/** What became of one labelled message, read as the first of a conversation. */
export type Outcome = Labelled & {
  strongest: IntentName | undefined;
  /** The assistant would ask what was meant. */
  unclear: boolean;
  escalation: "hold" | "urgent" | null;
  interpreter: InterpreterRecord;
  wallMs: number;
  /** Of every thread of this process, the encoder's included. */
  cpuMs: number;
};

const OPENING = { state: EMPTY_STATE, goals: [], turn: null };

/** One message at a time, after one that is not counted and loads the models. */
export async function evaluate(app: Ctx, interpret: Interpreter, messages: readonly Labelled[]): Promise<Outcome[]> {
  const { holdConfidence, urgentConfidence } = await readSetting(app, escalationSetting);
  const spoken = await servedSpeech(app);
  const read = (text: string): ReturnType<Interpreter> => speaking(spoken, () => interpret(app, text, OPENING));
  await read("Is anyone there to help me find something?");
  const outcomes: Outcome[] = [];
  for (const message of messages) {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const { intents, commands, interpreter } = await read(message.text);
    const [wallMs, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];
    const risk = commands.find((command) => command.type === "risk")?.confidence ?? -1;
    outcomes.push({
      ...message,
      strongest: intents[0]?.name,
      unclear: commands.every(({ type }) => type === "unclear"),
      escalation: risk >= holdConfidence ? "hold" : risk >= urgentConfidence ? "urgent" : null,
      interpreter,
      wallMs,
      cpuMs: (user + system) / 1000,
    });
  }
  return outcomes;
}
