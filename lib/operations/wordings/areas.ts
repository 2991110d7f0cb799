import { type Area, LABELS } from "@/lib/core/vocabulary/wordings";
import { FEATURES } from "@/lib/features";

const AREA_OF_FOLDER: Record<string, Area> = {
  [LABELS]: "Your own labels",
  "core/messages/labels": "Your own labels",
  "core/messages/shop": "Questions about the shop",
  "core/messages/turn": "Confirmations and going on",
  "core/messages/refusals": "Refusals and errors",
  "core/messages/errors": "Refusals and errors",
  "core/messages/chat": "Chat window and widget",
  "core/messages/transcript": "Chat window and widget",
  "core/messages/tracking": "Tracking page and receipts",
  "core/messages/mail": "Email",
  "core/messages/whatsapp": "WhatsApp",
  "core/messages/sellers": "Sellers",
  ...Object.fromEntries(Object.entries(FEATURES).map(([folder, { area }]) => [`features/${folder}/messages`, area])),
};

/** A stored wording may name a folder that is gone. */
export function areaOf(folder: string): Area {
  return AREA_OF_FOLDER[folder] ?? "Everything else";
}
