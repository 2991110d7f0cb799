import { z } from "zod";

const askSchema = z.object({ field: z.string(), label: z.string(), expects: z.enum(["text", "email"]) });

/** For a channel that cannot show a form, and asks for its fields one by one. */
export const FORM_COMMANDS = [
  /** `typed` answers the first of `asks`. After the last, `values` is submitted as the form would have been. */
  z.object({
    type: z.literal("fill_form"),
    form: z.string(),
    asks: z.array(askSchema).max(20),
    values: z.record(z.string(), z.string()),
    typed: z.string().optional(),
  }),
  z.object({ type: z.literal("keep_field"), field: z.string() }),
] as const;
