import type { Fate } from "@/lib/client/chat/fates";
import type { Message } from "@/lib/core/contracts/conversations";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "eventId"> : never;

/** `label` is what the buyer's own bubble says until the saved message arrives. */
export type Send = (input: WithoutId<Message>, label: string) => void;

/** With no `send` a surface is a picture of what the buyer saw. */
export type SurfaceProps<Kind extends Surface["kind"]> = { surface: SurfaceOf<Kind>; fate: Fate; send?: Send };

export const SURFACE_CARD = "w-full max-w-sm overflow-clip rounded-xl border bg-surface text-base shadow-control";
