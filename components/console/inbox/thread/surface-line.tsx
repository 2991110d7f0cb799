import type { ReactNode } from "react";
import { PhotoSurface } from "@/components/chat/surfaces/photo";
import { WhatsappFile } from "@/components/console/whatsapp/file";
import { describeSurface } from "@/lib/core/vocabulary/surface-words";
import type { Surface } from "@/lib/core/vocabulary/surfaces";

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
  const [label, parts] = describeSurface(surface);
  return (
    <p className="border-line-strong border-l-2 pl-2 text-faint text-xs">
      <span className="font-medium text-muted">{label}</span> {parts.join(" · ")}
    </p>
  );
}
