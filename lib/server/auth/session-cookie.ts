import { parse } from "cookie";
import { decode } from "next-auth/jwt";
import type { Ctx } from "@/lib/platform/context";
import { keyedHash } from "@/lib/platform/secrets";

export function sessionCookie(app: Ctx): { name: string; secure: boolean; secret: string } {
  const secure = app.env.PUBLIC_URL.startsWith("https:");
  return { name: `${secure ? "__Host-" : ""}throughline.session`, secure, secret: keyedHash(app, "next-auth", "") };
}

export function cookiesOf(headers: Headers): Record<string, string | undefined> {
  return parse(headers.get("cookie") ?? "");
}

/** The cookie holds only the secret of a session's row: who that is, and whether it stands, is in the database. */
export async function sessionSecretOf(app: Ctx, headers: Headers): Promise<string | null> {
  const { name, secret } = sessionCookie(app);
  const claims = await decode({ token: cookiesOf(headers)[name], secret }).catch(() => null);
  return typeof claims?.session === "string" ? claims.session : null;
}
