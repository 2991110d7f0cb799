import { catalog, inOwnWords } from "@/lib/core/messages/catalog";
import { LABELS } from "@/lib/core/vocabulary/wordings";
import english from "./en.json" with { type: "json" };

const t = catalog("core/messages/labels", english);

const DEFAULTS = ["greeting", "shippingMethod", "shopName", "tax"] as const;

/** The message for a label that is still what its setting began with. */
export function defaultLabelId(label: string): (typeof DEFAULTS)[number] | undefined {
  return DEFAULTS.find((id) => english[id] === label);
}

/**
 * A label from the shop's settings, or an order's copy of one, as the buyer reads it. Its versions are found by its
 * text, so none outlives a change to it. Only for showing: what is stored, compared or bound is the label itself.
 */
export function shopLabel(label: string): string {
  const id = defaultLabelId(label);
  return id ? t(id) : (inOwnWords(LABELS, label, String) ?? label);
}
