import type { ReactNode } from "react";
import { brandStyles } from "@/components/chat/brand-colours";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { speech } from "@/lib/core/languages/speech";
import { trackingText as t } from "@/lib/core/messages/words";
import { choice } from "@/lib/core/vocabulary/choices";
import { ChatLink } from "./chat-link";

type Props = { shop: ShopFront; orderNumber?: string; children: ReactNode };

export function TrackingFrame({ shop, orderNumber, children }: Props): ReactNode {
  const opening = orderNumber
    ? choice(t("askAbout", { number: orderNumber }), { type: "track_order", orderNumber })
    : undefined;
  // An order's page is in its conversation's language, which need not be this browser's.
  const href = orderNumber && shop.languages.length > 1 ? `/?locale=${speech().locale}` : "/";
  return (
    <div className="min-h-dvh bg-canvas text-base">
      <style>{brandStyles(shop.colour)}</style>
      <div className="mx-auto flex max-w-lg flex-col gap-4 p-4 sm:py-10">
        <header className="flex items-center justify-between gap-3">
          <p className="min-w-0 truncate font-semibold text-chat">{shop.name}</p>
          <ChatLink href={href} opening={opening}>
            {t("chat")}
          </ChatLink>
        </header>
        <main className="flex flex-col gap-4">{children}</main>
      </div>
    </div>
  );
}
