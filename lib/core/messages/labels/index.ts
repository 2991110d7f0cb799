import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { catalog, inOwnWords } from "@/lib/core/messages/catalog";
import { LABELS } from "@/lib/core/vocabulary/wordings";
import english from "./en.json" with { type: "json" };

const t = catalog("core/messages/labels", english);

/** What each setting begins with. Shops and orders have stored these, so they stay when a message is reworded. */
export const DEFAULT_LABELS = {
  greeting: "Hi! I can help you find something, place an order or check on one.",
  shippingMethod: "Standard",
  shopName: "Our shop",
  tax: "Tax",
};
type LabelId = keyof typeof DEFAULT_LABELS;

const SHOWN = lazyFields<Record<LabelId, string>>({
  greeting: () => t("greeting"),
  shippingMethod: () => t("shippingMethod"),
  shopName: () => t("shopName"),
  tax: () => t("tax"),
});

/** The message for a label that is still what its setting began with. */
export function defaultLabelId(label: string): LabelId | undefined {
  return (Object.keys(DEFAULT_LABELS) as LabelId[]).find((id) => DEFAULT_LABELS[id] === label);
}

/**
 * A label from the shop's settings, or an order's copy of one, as the buyer reads it. Its versions are found by its
 * text, so none outlives a change to it. Only for showing: what is stored, compared or bound is the label itself.
 */
export function shopLabel(label: string): string {
  const id = defaultLabelId(label);
  return id ? SHOWN[id] : (inOwnWords(LABELS, label, String) ?? label);
}
