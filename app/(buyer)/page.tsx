import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { ChatPage } from "@/components/chat/chat-page";
import { currentApp } from "@/lib/server/current-app";
import { readShopFront } from "@/lib/server/shop-front";

export async function generateMetadata(): Promise<Metadata> {
  await connection();
  const { name, greeting } = await readShopFront(await currentApp());
  return { title: { absolute: name }, description: greeting };
}

export default async function ChatRoute(): Promise<ReactNode> {
  await connection();
  return <ChatPage shop={await readShopFront(await currentApp())} />;
}
