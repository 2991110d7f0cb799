import { z } from "zod";

/** A message counts for this long. */
export const GAP_DAYS = 30;

export const GAP_KINDS = {
  unanswered: "Unanswered",
  misread: "Misread",
  empty_search: "Empty search",
  handoff: "Handoff",
} as const;
export type GapKind = keyof typeof GAP_KINDS;
export const gapKindSchema = z.enum(Object.keys(GAP_KINDS) as [GapKind, ...GapKind[]]);

export const gapStatusSchema = z.enum(["open", "closed", "dismissed"]);
export type GapStatus = z.infer<typeof gapStatusSchema>;

export const remedyKindSchema = z.enum(["article", "phrase", "synonym"]);
export type RemedyKind = z.infer<typeof remedyKindSchema>;

/** A gap's latest wordings are asked again, and it is closed when this share of them gets an answer. */
export const CLOSING = { wordings: 10, share: 0.8 } as const;

/** What a search asked of its thing. `options` are colours, sizes, a brand and the like. */
export type Criteria = { options: string[]; minPriceMinor?: number; maxPriceMinor?: number };

/** The criteria of a gap's latest searches, the commonest first, each with how many of `searches` gave it. */
export type CriteriaTally = {
  searches: number;
  options: [string, number][];
  minPrices: [number, number][];
  maxPrices: [number, number][];
};
