import { randomBytes } from "node:crypto";
import { type NextRequest, NextResponse } from "next/server";
import { widgetSetting } from "@/lib/core/settings/widget";
import { readLastKnownSetting } from "@/lib/platform/settings/read";
import { currentApp } from "@/lib/server/current-app";
import { securityPolicy } from "@/lib/server/http/security-policy";

/** Pages only: Next buffers the body of every request that passes through here. */
export const config = { matcher: "/((?!api/|_next/static/|widget(?:-page)?\\.js$).*)" };

export async function proxy(request: NextRequest): Promise<NextResponse> {
  const embedded = request.nextUrl.pathname === "/embed";
  const policy = securityPolicy({
    nonce: randomBytes(16).toString("base64"),
    framers: embedded ? (await readLastKnownSetting(await currentApp(), widgetSetting)).origins : null,
    development: process.env.NODE_ENV === "development",
  });
  // Next finds the nonce in the request's policy and puts it on its own scripts.
  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  // A page cannot read its own address, and sign-in returns to it.
  headers.set("x-throughline-page", request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({
    request: { headers },
    headers: {
      "content-security-policy": policy,
      "x-content-type-options": "nosniff",
      // Addresses hold signed links and ids.
      "referrer-policy": "same-origin",
    },
  });
}
