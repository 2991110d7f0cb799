import { type Language, speech } from "@/lib/core/languages/speech";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Interpreter, Understanding } from "@/lib/engine/interpreter";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import { chooseLanguage } from "./choose-language";

const SURE = 0.8;

function only(command: Command): Understanding {
  const interpreter = { name: "local", version: "language" } as const;
  return { intents: [], entities: [], requests: [], commands: [command], bare: false, interpreter };
}

/** A report of fraud or a request for a person, which must be heard in whatever language it comes. */
function isAlarm({ intents: [strongest] }: Understanding): boolean {
  return (strongest?.name === "risk" || strongest?.name === "request_human") && strongest.confidence >= SURE;
}

/** Decides a message's language, and has it read in that. `interpretLocally` must cost nothing outside. */
export function followingBuyer(interpret: Interpreter, interpretLocally: Interpreter): Interpreter {
  return async (app, text, context) => {
    const current = speech().language;
    const choice = await chooseLanguage(app, text, context, { current, served: await shopLanguages(app) });
    const readIn = async ({ code }: Language, reader: Interpreter): Promise<Understanding> => ({
      ...(await speaking(await speechFor(app, code), () => reader(app, text, context))),
      language: code,
    });
    switch (choice.verdict) {
      case "asked":
        return only({ type: "set_language", language: choice.language.code });
      case "written":
        return readIn(choice.language, interpret);
      case "leans": {
        const other = await readIn(choice.language, interpretLocally);
        return isAlarm(other) ? other : interpret(app, text, context);
      }
      case "not_served":
        return only({ type: "other_language", language: choice.code });
      case "stays":
        return interpret(app, text, context);
    }
  };
}
