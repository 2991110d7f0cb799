"use client";

import { Ellipsis, Eraser, Headset, ShoppingBag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/form/dialogs";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { ChatClient } from "@/lib/client/chat/chat-client";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { chatText as t } from "@/lib/core/messages/words";
import { SHOW_CART, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { LanguageMenu } from "./language-menu";

type ChatHeaderProps = {
  client: ChatClient;
  shop: ShopFront;
  cartCount: number;
  onForget: () => void;
  children?: ReactNode;
};

export function ChatHeader({ client, shop, cartCount, onForget, children }: ChatHeaderProps): ReactNode {
  const [forgetting, setForgetting] = useState(false);
  const press =
    ({ label, value }: Choice) =>
    (): void =>
      client.send({ choice: value }, label);
  return (
    <header className="flex h-15 shrink-0 items-center border-b pr-2 pl-4 sm:pr-4 sm:pl-6">
      <span
        aria-hidden
        className="grid size-9 shrink-0 place-items-center rounded-xl bg-accent font-semibold text-lg text-on-accent uppercase"
      >
        {/[\p{L}\p{N}]/u.exec(shop.name)?.[0]}
      </span>
      <div className="mx-2.5 min-w-0 flex-1">
        <h1 className="truncate font-semibold text-chat leading-5">{shop.name}</h1>
        <p className="truncate text-faint text-xs">{t("header.subtitle")}</p>
      </div>
      <LanguageMenu client={client} languages={shop.languages} />
      <span className="relative flex">
        <IconButton
          size="lg"
          icon={ShoppingBag}
          label={cartCount > 0 ? t("header.cart", { count: cartCount }) : SHOW_CART.label}
          onClick={press(SHOW_CART)}
        />
        {cartCount > 0 && (
          <span
            aria-hidden
            className="pointer-events-none absolute top-0.5 right-0 min-w-4 rounded-full bg-accent px-1 text-center font-semibold text-[0.6875rem] text-on-accent tabular-nums leading-4"
          >
            {cartCount}
          </span>
        )}
      </span>
      <Menu trigger={<IconButton size="lg" icon={Ellipsis} label={t("header.more")} />}>
        <MenuItem icon={Headset} onSelect={press(TALK_TO_A_PERSON)}>
          {TALK_TO_A_PERSON.label}
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Eraser} onSelect={() => setForgetting(true)}>
          {t("forget.action")}
        </MenuItem>
      </Menu>
      {children}
      <ConfirmDialog
        open={forgetting}
        onClose={() => setForgetting(false)}
        closeLabel={t("forget.cancel")}
        title={t("forget.title")}
        description={t("forget.description")}
        submitLabel={t("forget.action")}
        danger
        onSubmit={onForget}
      />
    </header>
  );
}
