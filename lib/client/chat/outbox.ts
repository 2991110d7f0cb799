import { nanoid } from "nanoid";
import { z } from "zod";
import { type Message, messageSchema } from "@/lib/core/contracts/conversations";
import type { DeviceStore } from "./device-store";

const PREFIX = "outbox:";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "eventId"> : never;
export type Outgoing = WithoutId<Message>;

const unsentSchema = z.object({
  message: messageSchema,
  /** What the buyer's bubble says until the saved message arrives. */
  label: z.string(),
  order: z.number(),
  /** Why the server will never take it. It then stays in view and holds nothing up. */
  refusal: z.string().optional(),
});
export type Unsent = z.infer<typeof unsentSchema>;

/**
 * Messages that the server has not acknowledged, oldest first. Each has a key of its own, so tabs never
 * overwrite each other. Tabs need no lock either: each sends only the oldest, and the server drops repeats.
 */
export function readOutbox(store: DeviceStore): Unsent[] {
  return store
    .keys(PREFIX)
    .flatMap((key) => unsentSchema.safeParse(store.read(key)).data ?? [])
    .sort((a, b) => a.order - b.order || a.message.eventId.localeCompare(b.message.eventId));
}

export function putInOutbox(store: DeviceStore, unsent: Unsent): void {
  store.write(PREFIX + unsent.message.eventId, unsent);
}

export function addToOutbox(store: DeviceStore, input: Outgoing, label: string): void {
  const order = (readOutbox(store).at(-1)?.order ?? 0) + 1;
  putInOutbox(store, { message: { ...input, eventId: nanoid() }, label, order });
}

export function removeFromOutbox(store: DeviceStore, eventId: string): void {
  store.remove(PREFIX + eventId);
}
