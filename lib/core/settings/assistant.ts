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
