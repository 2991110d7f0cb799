"use client";

import { clsx } from "clsx";
import { Download } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { chatText as t } from "@/lib/core/messages/words";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { SURFACE_CARD } from "./card";
import { PhotoLoader, PhotoSurface } from "./photo";

/** Long enough for a browser that asks where to save. */
const SAVE_MS = 60_000;

/** The buyer's token travels in a header, so the file is fetched first and then handed to the browser. */
export function FileSurface({ surface }: { surface: SurfaceOf<"file"> }): ReactNode {
  const load = use(PhotoLoader);
  const [status, setStatus] = useState<"idle" | "loading" | "failed">("idle");
  const { type, attachmentId, fileName } = surface;
  if (!attachmentId || !fileName) return null;

  function save(blob: Blob): void {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
    setStatus("idle");
  }
  return (
    <>
      {type === "photo" && <PhotoSurface attachmentId={attachmentId} />}
      <button
        type="button"
        aria-label={t("file.download", { fileName })}
        aria-busy={status === "loading"}
        onClick={() => {
          if (status === "loading") return;
          setStatus("loading");
          load(attachmentId).then(save, () => setStatus("failed"));
        }}
        className={clsx(
          SURFACE_CARD,
          "flex min-h-11 items-center justify-between gap-3 px-4 py-2 text-left font-medium text-accent-ink hover:bg-accent-soft",
        )}
      >
        <span className="wrap-anywhere">{fileName}</span>
        <Download aria-hidden className={clsx("size-4 shrink-0", status === "loading" && "animate-pulse")} />
      </button>
      {status === "failed" && (
        <p role="alert" className="px-1 text-danger text-xs">
          {t("file.failed")}
        </p>
      )}
    </>
  );
}
