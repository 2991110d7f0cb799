import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";

/** To the order's page in its own store's admin. */
export function StoreLink({ url, number }: { url: string | null; number: string }): ReactNode {
  if (!url?.startsWith("https://")) return null;
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      aria-label={`Open in store: order ${number}`}
      className="link inline-flex items-center gap-1 text-xs"
    >
      Open in store
      <ExternalLink aria-hidden className="size-3" />
    </a>
  );
}
