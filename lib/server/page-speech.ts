import { headers } from "next/headers";
import { cache } from "react";
import { readLinkedOrder } from "@/lib/commerce/orders/queries/tracking-link";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { readConversation } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { speakFromNowOn } from "@/lib/platform/languages/speaking";
import { currentApp } from "./current-app";
import { readShopFront } from "./shop-front";
import { visitorSpeech } from "./visitor-speech";

/** That of the conversation in which it was placed. The page itself says what is wrong with a link or the database. */
async function localeOfOrder(ctx: Ctx, token: string): Promise<string | undefined> {
  try {
    const conversationId = (await readLinkedOrder(ctx, token))?.conversationId;
    return conversationId ? (await readConversation(ctx, conversationId))?.locale : undefined;
  } catch (error) {
    ctx.log.warn({ error }, "An order's language could not be read");
    return undefined;
  }
}

/**
 * Puts the rest of this request, client components included, in its reader's language. The console stays in English.
 * Next renders the layout, the page and its metadata side by side, so each waits for this before it says anything.
 */
export const speakToReader = cache(async (): Promise<void> => {
  const request = await headers();
  const { pathname, searchParams } = new URL(`http://host${request.get("x-throughline-page") ?? ""}`);
  const [, area, token] = pathname.split("/");
  if (area === "console") return;
  const app = await currentApp();
  const ofOrder = area === "track" && token ? await localeOfOrder(app, token) : undefined;
  speakFromNowOn(await visitorSpeech(app, request, ofOrder ?? searchParams.get("locale")));
});

/** What a buyer's page begins with: the shop, in the language that the page then speaks. */
export async function openBuyerPage(): Promise<ShopFront> {
  await speakToReader();
  return readShopFront(await currentApp());
}
