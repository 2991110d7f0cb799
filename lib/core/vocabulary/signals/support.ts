import { z } from "zod";

export const SUPPORT_SIGNALS = [z.object({ type: z.literal("hold_released"), caseId: z.string() })] as const;
