import { z } from "zod";
import { passageSourceSchema } from "@/lib/core/vocabulary/passages";
import type { Declaration } from "@/lib/engine/feature";
import { showSource } from "./flows";
import { TOOLS } from "./tools";

export { worded } from "./flows";

const names = {
  /** What the settings say of shipping depends on the `question`. */
  commands: [z.object({ type: z.literal("show_source"), source: passageSourceSchema, question: z.string().max(500) })],
  tools: TOOLS,
};

export const wordedAnswers: Declaration<typeof names> = {
  ...names,
  area: "Questions about the shop",
  flows: { show_source: showSource },
};
