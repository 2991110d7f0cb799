import type { Actor } from "@/lib/core/vocabulary/actor";
import type { EventRow } from "@/lib/journal/queries";
import type { Tx } from "@/lib/platform/context";

/** What every grant is bound to. */
export type TurnFacts = { tx: Tx; actor: Actor; input: EventRow; claimToken: string | null };
