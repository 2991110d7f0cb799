import type { Fate } from "@/lib/client/chat/fates";
import type { Outgoing } from "@/lib/client/chat/outbox";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";

/** `label` is what the buyer's own bubble says until the saved message arrives. */
export type Send = (input: Outgoing, label: string) => void;

/** With no `send` a surface is a picture of what the buyer saw. */
export type SurfaceProps<Kind extends Surface["kind"]> = { surface: SurfaceOf<Kind>; fate: Fate; send?: Send };

export const SURFACE_CARD = "w-full max-w-sm overflow-clip rounded-xl border bg-surface text-base shadow-control";
