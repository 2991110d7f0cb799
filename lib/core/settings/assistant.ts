import { z } from "zod";
import { OPERATORS } from "@/lib/core/vocabulary/staff";
import { setting } from "./setting";

export const interpreterNameSchema = z.enum(["local", "model"]);
const discoveryModeSchema = z.enum(["off", "shadow", "live"]);

export const assistantSetting = setting(
  "assistant",
  z.object({
    discovery: discoveryModeSchema.default("live"),
    /** `model` falls back to `local` when none is configured. */
    interpreter: interpreterNameSchema.default("model"),
    /** Also run the other interpreter, off the reply's path, and record disagreements. */
    shadow: z.boolean().default(false),
    /** Off, or with no model configured, summaries are extractive. */
    modelSummaries: z.boolean().default(false),
    confirmationMinutes: z.int().min(1).max(1440).default(15),
  }),
);

export const modelSetting = setting(
  "model",
  z.object({
    /** `when_needed`: only if the local reading is unsure, leaves words unused or ends in no answer. */
    use: z.enum(["when_needed", "always"]).default("when_needed"),
    /** Input and output together, for each day of the shop's calendar. With 0 there is no limit. */
    dailyTokens: z.int().min(0).max(1e12).default(5_000_000),
    wordedAnswers: z.boolean().default(false),
  }),
);

export const incidentSetting = setting(
  "incident",
  z.object({
    disabledActions: z.array(z.string().max(60)).max(50).default([]),
    forceLocalInterpreter: z.boolean().default(false),
    /** The assistant answers nothing itself: every message opens or joins a case. */
    staffOnly: z.boolean().default(false),
  }),
  OPERATORS,
);
