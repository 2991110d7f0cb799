import { classify } from "./classifier/classify";
import type { Interpreter } from "./interpreter";

export const interpretLocally: Interpreter = async (app, text) => {
  const { intents, version } = await classify(app, text);
  const guesses = intents.slice(0, 3).map(({ name }) => name);
  return {
    intents,
    entities: [],
    commands: [{ type: "unclear", guesses }],
    bare: false,
    interpreter: { name: "local", version },
  };
};

/** The entities and commands of a clause whose intent is already decided. */
export async function interpretAs(
  _app: Parameters<Interpreter>[0],
  _text: string,
  _context: Parameters<Interpreter>[2],
  intent: import("@/lib/core/vocabulary/intents").IntentName,
): Promise<Pick<Awaited<ReturnType<Interpreter>>, "entities" | "commands" | "bare">> {
  return { entities: [], commands: [{ type: "unclear", guesses: [intent] }], bare: false };
}
