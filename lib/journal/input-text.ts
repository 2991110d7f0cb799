import type { EventBody } from "@/drizzle/schema/journal";
import { quantityChoices, SHOW_CART, STARTERS } from "@/lib/core/vocabulary/choices";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Choice, Surface } from "@/lib/core/vocabulary/surfaces";
import type { Ctx } from "@/lib/platform/context";
import { maskCards } from "@/lib/platform/redaction/cards";
import { readEvents } from "./queries";

/** How far back a button is looked for. An older one still works, under a plain label. */
const RECENT_REPLIES = 8;
const END = 2 ** 31 - 1;

/** Payment card numbers are never stored, wherever they were typed. */
export function withoutCardNumbers(input: Input): Input {
  if ("text" in input) return { text: maskCards(input.text) };
  if ("form" in input)
    return {
      ...input,
      values: Object.fromEntries(Object.entries(input.values).map(([name, value]) => [name, maskCards(value)])),
    };
  if ("photo" in input && input.photo.caption)
    return { photo: { ...input.photo, caption: maskCards(input.photo.caption) } };
  return input;
}

function buttonsOf(surface: Surface): Choice[] {
  if (surface.kind === "choices") return surface.options;
  if (surface.kind === "constraints")
    return surface.options.map(({ label, value }) => ({ label: `Remove “${label}”`, value }));
  if (surface.kind === "cart") return surface.lines.flatMap((line) => Object.values(quantityChoices(line)));
  if (surface.kind !== "products") return [];
  return surface.items.flatMap(({ title, add, view }) =>
    [add, view].flatMap((button) => (button ? [{ ...button, label: `${button.label}: ${title}` }] : [])),
  );
}

/** The label comes from the journal, not the client, so staff read the words that were really on the button. */
async function labelOf(ctx: Ctx, conversationId: string, value: string): Promise<string> {
  const replies = await readEvents(ctx, conversationId, { kinds: ["reply"], before: END, limit: RECENT_REPLIES });
  const offered = [...STARTERS, SHOW_CART, ...replies.flatMap(({ body }) => body.surfaces ?? []).flatMap(buttonsOf)];
  return offered.findLast((button) => button.value === value)?.label ?? "Tapped a button";
}

/** How an input reads in the transcript. */
export async function describeInput(
  ctx: Ctx,
  conversationId: string,
  input: Input,
): Promise<Pick<EventBody, "text" | "surfaces">> {
  if ("text" in input) return { text: input.text };
  if ("choice" in input) return { text: await labelOf(ctx, conversationId, input.choice) };
  if ("form" in input) return { text: input.form === "address" ? "Sent the delivery address" : "Sent a form" };
  if ("confirm" in input) return { text: "Confirm" };
  if ("dismiss" in input) return { text: "Not now" };
  if ("photo" in input)
    return {
      text: input.photo.caption ?? "Sent a photo",
      surfaces: [{ kind: "photo", attachmentId: input.photo.attachmentId }],
    };
  if ("location" in input) {
    const { latitude, longitude, name, address } = input.location;
    const url = `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=17`;
    return {
      text: ["Shared a location", name, address].filter(Boolean).join("\n"),
      surfaces: [{ kind: "link", label: "Show on a map", url }],
    };
  }
  return { text: `Sent something that cannot be shown here (${input.unsupported})` };
}
