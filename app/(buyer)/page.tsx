import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChatPage } from "@/components/chat/chat-page";
import { openBuyerPage } from "@/lib/server/page-speech";

export async function generateMetadata(): Promise<Metadata> {
  const { name, greeting } = await openBuyerPage();
  return { title: { absolute: name }, description: greeting };
}

export default async function ChatRoute(): Promise<ReactNode> {
  return <ChatPage shop={await openBuyerPage()} />;
}
