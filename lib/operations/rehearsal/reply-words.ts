import { describeSurface } from "@/lib/core/vocabulary/surface-words";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import type { Composed } from "@/lib/engine/compose";

type Reply = Composed["reply"];

function linesOf(surface: Surface): string[] {
  if (surface.kind === "photo" || surface.kind === "file") return [];
  const [label, parts] = describeSurface(surface);
  return [`${label}: ${parts.join(" · ")}`];
}

/** What the buyer would read. Replies are compared by this, so that an id, a digest or an expiry is no difference. */
export function wordsOfReply(reply: Reply, { buttons } = { buttons: true }): string {
  const surfaces = (reply?.surfaces ?? []).filter(({ kind }) => buttons || kind !== "choices");
  return [reply?.text, surfaces.flatMap(linesOf).join("\n")].filter(Boolean).join("\n\n");
}

/** Buttons follow from the rest of a reply, so they are named only where nothing else differs. */
export function sideBySide(before: Reply, after: Reply): { before: string; after: string } {
  const buttons = wordsOfReply(before, { buttons: false }) === wordsOfReply(after, { buttons: false });
  return { before: wordsOfReply(before, { buttons }), after: wordsOfReply(after, { buttons }) };
}
