import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReopenPage } from "@/components/chat/reopen-page";
import { chatText as t } from "@/lib/core/messages/words";
import { openBuyerPage, speakToReader } from "@/lib/server/page-speech";

export async function generateMetadata(): Promise<Metadata> {
  await speakToReader();
  return { title: { absolute: t("reopen.title") }, robots: { index: false } };
}

export default async function ReopenRoute(): Promise<ReactNode> {
  return <ReopenPage shop={await openBuyerPage()} />;
}
