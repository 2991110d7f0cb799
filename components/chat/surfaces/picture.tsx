import { clsx } from "clsx";
import { ImageIcon } from "lucide-react";
import { type ReactNode, useState } from "react";

/** A product's picture in a box of fixed size, so that nothing moves when it loads or fails. */
export function Picture({ url, className }: { url: string | null; className: string }): ReactNode {
  const [failed, setFailed] = useState(false);
  return (
    <span className={clsx("relative grid shrink-0 place-items-center overflow-hidden bg-sunken text-faint", className)}>
      {url && !failed ? (
        // biome-ignore lint/performance/noImgElement: a catalogue names any host, and our server must not fetch from it.
        <img
          src={url}
          alt=""
          loading="lazy"
          referrerPolicy="no-referrer"
          onError={() => setFailed(true)}
          className="absolute inset-0 size-full object-contain"
        />
      ) : (
        <ImageIcon aria-hidden className="size-5" strokeWidth={1.5} />
      )}
    </span>
  );
}
