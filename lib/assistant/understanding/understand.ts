import { assistantSetting } from "@/lib/core/settings/assistant";
import type { Command } from "@/lib/core/vocabulary/command";
import { readSetting } from "@/lib/platform/settings/read";
import type { Interpreter } from "./interpreter";
import { interpretLocally } from "./local";
import { interpretByModel } from "./model/interpret";
import { mayAskModel } from "./model/permitted";
import { compareInShadow } from "./teaching/shadow";

/** These carry a code, an address or a form's field: the model would see a placeholder, and has no intent for them. */
const READ_LOCALLY: readonly Command["type"][] = ["answer", "give_address", "leave_email"];

/** The local reading is always made: it is the model's fallback, its shadow, and the only source of a hold. */
export const understand: Interpreter = async (app, text, context) => {
  const local = await interpretLocally(app, text, context);
  if (local.commands.some(({ type }) => READ_LOCALLY.includes(type)) || !(await mayAskModel(app))) return local;

  const { interpreter: live, shadow } = await readSetting(app, assistantSetting);
  const model = live === "model" ? await interpretByModel(app, text, context, local) : null;
  if (shadow && context.turn) {
    compareInShadow(
      app,
      context.turn,
      { live, local },
      async (root) => model ?? interpretByModel(root, text, context, local),
    );
  }
  return model ?? local;
};
