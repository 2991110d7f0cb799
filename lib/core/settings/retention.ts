import { z } from "zod";
import { setting } from "./setting";

export const retentionDaysSchema = z.int().min(1).max(36_500);

export const retentionSetting = setting(
  "retention",
  z.object({
    /** A conversation is blanked once it has been silent this long. Null keeps it for ever. */
    conversationDays: retentionDaysSchema.nullable().default(null),
  }),
);
