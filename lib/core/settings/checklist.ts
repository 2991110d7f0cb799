import { z } from "zod";
import { setting } from "./setting";

/** A shop that needs no widget or no colleague can put the first-day checklist away. */
export const checklistSetting = setting("checklist", z.object({ hidden: z.boolean().default(false) }));
