import type { ReactNode } from "react";
import { PhotoSurface } from "@/components/chat/surfaces/photo";
import { WhatsappFile } from "@/components/console/whatsapp/file";
import { formatMoney } from "@/lib/core/money";
import type { Surface } from "@/lib/core/vocabulary/surfaces";

const ENDINGS = {
  submitted: "Sent to the store",
  completed: "Confirmed",
  failed: "Not done",
  cancelled: "Dismissed",
  expired: "Expired",
  invalidated: "Out of date",
};

function describe(surface: Exclude<Surface, { kind: "photo" | "file" }>): [label: string, parts: string[]] {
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

/** What the buyer was shown, in a line. Only their own map pin can be pressed: staff never confirm for a buyer. */
export function SurfaceLine({ surface, fromBuyer }: { surface: Surface; fromBuyer: boolean }): ReactNode {
  if (surface.kind === "photo") return <PhotoSurface attachmentId={surface.attachmentId} className="size-32" />;
  if (surface.kind === "file") return <WhatsappFile file={surface} />;
  if (fromBuyer && surface.kind === "link") {
    return (
      <a href={surface.url} target="_blank" rel="noreferrer" className="link text-xs">
        {surface.label}
      </a>
    );
  }
  const [label, parts] = describe(surface);
  return (
    <p className="border-line-strong border-l-2 pl-2 text-faint text-xs">
      <span className="font-medium text-muted">{label}</span> {parts.join(" · ")}
    </p>
  );
}
