import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EmbeddedChat } from "@/components/chat/embedded-chat";
import { chatText as t } from "@/lib/core/messages/words";
import { openBuyerPage, speakToReader } from "@/lib/server/page-speech";

export async function generateMetadata(): Promise<Metadata> {
  await speakToReader();
  return { title: { absolute: t("widget.title") }, robots: { index: false } };
}

export default async function EmbedRoute(): Promise<ReactNode> {
  return <EmbeddedChat shop={await openBuyerPage()} />;
}
