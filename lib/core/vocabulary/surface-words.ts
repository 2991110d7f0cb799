import { formatMoney } from "@/lib/core/money";
import type { Surface } from "./surfaces";

const ENDINGS = {
  submitted: "Confirmed, not yet done",
  completed: "Confirmed",
  failed: "Not done",
  cancelled: "Dismissed",
  expired: "Expired",
  invalidated: "Out of date",
};

/** What a surface shows, in a line for staff. It has no ids, digests or times. */
export function describeSurface(
  surface: Exclude<Surface, { kind: "photo" | "file" }>,
): [label: string, parts: string[]] {
  switch (surface.kind) {
    case "products":
      return ["Products", surface.items.map((item) => `${item.title} ${formatMoney(item.priceMinor, item.currency)}`)];
    case "cart":
      return [
        "Cart",
        [
          ...surface.lines.map((line) => `${line.quantity} × ${line.title}`),
          formatMoney(surface.totalMinor, surface.currency),
        ],
      ];
    case "form":
      return ["Form", [surface.title]];
    case "choices":
      return ["Buttons", surface.options.map(({ label }) => label)];
    case "constraints":
      return ["Looking for", surface.options.map(({ label }) => label)];
    case "confirmation": {
      const total = surface.totalMinor === null ? [] : [formatMoney(surface.totalMinor, surface.currency)];
      return [
        "To confirm",
        [surface.summary.confirmLabel, ...surface.summary.lines.map(({ label }) => label), ...total],
      ];
    }
    case "action_status":
      return ["Confirmation", [ENDINGS[surface.status]]];
    case "changes":
      return ["Changed", surface.changes.map(({ label, before, after }) => `${label}: ${before} to ${after}`)];
    case "order":
      return [`Order ${surface.number}`, [surface.statusLabel, formatMoney(surface.totalMinor, surface.currency)]];
    case "table":
      return ["Table", surface.rows.map((row) => row.join(", "))];
    case "link":
      return ["Link", [surface.label]];
  }
}
