import { jwtVerify, SignJWT } from "jose";
import { type Ctx, later } from "@/lib/platform/context";
import { keyedHash } from "@/lib/platform/secrets";

/** A key for each purpose, so that a link made for one is worthless for another. */
function keyOf(ctx: Ctx, purpose: string): Uint8Array {
  return new TextEncoder().encode(keyedHash(ctx, "link", purpose));
}

/** A token for a link's address. Whoever holds it can read `subject`, so give an id and nothing personal. */
export function signLink(ctx: Ctx, link: { purpose: string; subject: string; lifetimeMs: number }): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(link.subject)
    .setExpirationTime(later(ctx.now(), link.lifetimeMs))
    .sign(keyOf(ctx, link.purpose));
}

/** The link's subject, or null if it is forged, expired or meant for something else. */
export function readLink(ctx: Ctx, purpose: string, token: string): Promise<string | null> {
  return jwtVerify(token, keyOf(ctx, purpose), { algorithms: ["HS256"], currentDate: ctx.now() }).then(
    ({ payload }) => payload.sub ?? null,
    () => null,
  );
}
