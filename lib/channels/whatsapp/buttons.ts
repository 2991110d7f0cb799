import type { Input } from "@/lib/core/vocabulary/events";
import type { Choice, Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { hashOf } from "@/lib/journal/content-hash";
import { readEventsBetween } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";

/** A choice's value can be longer than an id may be, so the id names the reply and the value's fingerprint. */
export function choiceId(position: number, { value }: Choice): string {
  return `choice:${position}:${hashOf({ value }).slice(0, 12)}`;
}

export function confirmId({ actionId, digest }: SurfaceOf<"confirmation">): string {
  return `confirm:${actionId}:${digest}`;
}

export function dismissId({ actionId }: SurfaceOf<"confirmation">): string {
  return `dismiss:${actionId}`;
}

function choicesOf(surface: Surface): Choice[] {
  if (surface.kind === "products") return surface.items.flatMap(({ add, view }) => [add ?? [], view ?? []].flat());
  return surface.kind === "choices" || surface.kind === "constraints" ? surface.options : [];
}

/** What a tapped button stands for. One that is not ours, or whose reply was erased, is a stale choice. */
export async function inputOfButton(ctx: Ctx, conversationId: string, id: string): Promise<Input> {
  const [kind, first = "", second = ""] = id.split(":");
  if (kind === "confirm") return { confirm: { actionId: first, digest: second } };
  if (kind === "dismiss") return { dismiss: { actionId: first } };
  const position = /^\d{1,9}$/.test(first) ? Number(first) : 0;
  const [reply] = await readEventsBetween(ctx, conversationId, position, position);
  const tapped = reply?.body.surfaces?.flatMap(choicesOf).find((choice) => choiceId(position, choice) === id);
  return { choice: tapped?.value ?? JSON.stringify({ type: "stale_input" }) };
}
