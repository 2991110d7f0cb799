import { MessageCircle } from "lucide-react";
import type { ReactNode } from "react";
import { brandStyles } from "@/components/chat/brand-colours";
import { buttonClass } from "@/components/ui/button";
import type { ShopFront } from "@/lib/core/contracts/chat";

export function TrackingFrame({ shop, children }: { shop: ShopFront; children: ReactNode }): ReactNode {
  return (
    <div className="min-h-dvh bg-canvas text-base">
      <style>{brandStyles(shop.colour)}</style>
      <div className="mx-auto flex max-w-lg flex-col gap-4 p-4 sm:py-10">
        <header className="flex items-center justify-between gap-3">
          <p className="min-w-0 truncate font-semibold text-chat">{shop.name}</p>
          <a href="/" className={buttonClass()}>
            <MessageCircle aria-hidden className="size-4" />
            Chat with us
          </a>
        </header>
        <main className="flex flex-col gap-4">{children}</main>
      </div>
    </div>
  );
}
