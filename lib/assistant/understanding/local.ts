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
