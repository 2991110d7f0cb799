import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Ctx } from "./context";

/** 256 random bits, behind a prefix that tells a person or a secret scanner what they have found. */
export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

/** How a token is stored. It is too long to guess, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** For values that could be guessed from a plain hash. `purpose` keeps each use of APP_SECRET apart. */
export function keyedHash(ctx: Ctx, purpose: string, value: string): string {
  return createHmac("sha256", ctx.env.APP_SECRET).update(`${purpose}\0${value}`).digest("base64url");
}

/** Takes as long however much of the guess is right. */
export function sameSecret(guess: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(guess)), Buffer.from(hashToken(secret)));
}
