import type { Ctx } from "@/lib/platform/context";
import { keyedHash, sameSecret } from "@/lib/platform/secrets";

/** It travels in a link that anyone can edit, so it is signed. It has nothing that a link or a cookie would escape. */
export function checkoutTag(ctx: Ctx, conversationId: string): string {
  const signature = Buffer.from(keyedHash(ctx, "checkout-tag", conversationId), "base64url").toString("hex", 0, 10);
  return `${conversationId}-${signature}`;
}

/** Null for a tag that we did not make. */
export function conversationOfTag(ctx: Ctx, tag: string): string | null {
  const conversationId = tag.slice(0, tag.lastIndexOf("-"));
  return sameSecret(tag, checkoutTag(ctx, conversationId)) ? conversationId : null;
}
