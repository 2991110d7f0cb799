import type { Staff } from "@/lib/core/vocabulary/staff";
import { staffOfCredential } from "@/lib/identity/staff/credentials";
import { readFirstAdministrator } from "@/lib/identity/staff/queries";
import type { Ctx } from "@/lib/platform/context";
import { sameSecret } from "@/lib/platform/secrets";
import { bearerToken } from "@/lib/server/http/read-request";
import { sessionSecretOf } from "./session-cookie";

/**
 * Whether a browser sent this write for a page of another origin. A page can neither forge nor drop these headers,
 * so a request with neither is no browser's, and cannot be riding on someone's cookie.
 */
function isForeignWrite(app: Ctx, { method, headers }: Request): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site !== "same-origin";
  const origin = headers.get("origin");
  return origin !== null && ![new URL(app.env.PUBLIC_URL).origin, `http://${headers.get("host")}`].includes(origin);
}

export async function staffOfCookie(app: Ctx, headers: Headers): Promise<Staff | null> {
  const secret = await sessionSecretOf(app, headers);
  return secret === null ? null : staffOfCredential(app, "session", secret);
}

/** By API key if one is sent, and otherwise by the console's cookie. */
export async function authenticateStaff(app: Ctx, request: Request): Promise<Staff | null> {
  const key = bearerToken(request);
  if (key === null) return isForeignWrite(app, request) ? null : staffOfCookie(app, request.headers);
  const { OPS_API_KEY } = app.env;
  return OPS_API_KEY && sameSecret(key, OPS_API_KEY) ? readFirstAdministrator(app) : staffOfCredential(app, "key", key);
}
