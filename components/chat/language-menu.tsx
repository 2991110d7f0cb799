"use client";

import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Menu, MenuChoices } from "@/components/ui/menu";
import type { ChatClient } from "@/lib/client/chat/chat-client";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { speech } from "@/lib/core/languages/speech";
import { chatText as t } from "@/lib/core/messages/words";

type LanguageMenuProps = { client: ChatClient; languages: ShopFront["languages"] };

/** It has a button of its own, since whoever needs it may not be able to read the other menu. */
export function LanguageMenu({ client, languages }: LanguageMenuProps): ReactNode {
  if (languages.length < 2) return null;
  const current = speech().language.code;
  function choose(code: string): void {
    const language = languages.find((each) => each.code === code);
    if (language && code !== current) client.chooseLanguage(language);
  }
  return (
    <Menu trigger={<IconButton size="lg" icon={Globe} label={t("header.language")} />}>
      <MenuChoices
        label={t("header.language")}
        value={current}
        options={languages.map(({ code, name }) => ({ value: code, label: name, lang: code }))}
        onChange={choose}
      />
    </Menu>
  );
}
