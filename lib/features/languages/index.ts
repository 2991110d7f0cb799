import { z } from "zod";
import type { Declaration } from "@/lib/engine/feature";
import { otherLanguage, setLanguage } from "./flows";

const language = z.string().regex(/^[a-z]{2,3}$/);

const names = {
  commands: [
    z.object({ type: z.literal("set_language"), language }),
    /** The message is in a language that the shop does not serve. */
    z.object({ type: z.literal("other_language"), language: language.optional() }),
  ],
} as const;

export const languages: Declaration<typeof names> = {
  ...names,
  area: "Greetings and small talk",
  flows: { set_language: setLanguage, other_language: otherLanguage },
  traits: { opening: ["set_language"], small_talk: ["other_language"] },
};
