import { z } from "zod";

/** Stands where a folder would for the shop's own labels. A label's id is its text, and its wording has no syntax. */
export const LABELS = "labels";

/** Names one version of an owner's wording. `folder` holds the message's files, and is a path from `lib/`. */
export const wordingRefSchema = z.object({
  language: z.string(),
  folder: z.string(),
  id: z.string(),
  version: z.int(),
});
export type WordingRef = z.infer<typeof wordingRefSchema>;

export const wordingSchema = wordingRefSchema.extend({ text: z.string() });
export type Wording = z.infer<typeof wordingSchema>;
