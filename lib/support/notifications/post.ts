import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { useAgent as filteringAgent } from "request-filtering-agent";
import type { Ctx } from "@/lib/platform/context";
import type { Attempt } from "@/lib/platform/outbox/effect";

const TIME_OUT_MS = 15_000;
const LONGEST_WAIT_MS = 24 * 3600_000;

export type Answer = { status: number; retryAfterMs?: number };

function waitOf(retryAfter: string | undefined, now: Date): number | undefined {
  if (retryAfter === undefined) return undefined;
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now.getTime();
  return ms > 0 ? Math.min(ms, LONGEST_WAIT_MS) : undefined;
}

function attemptOf(error: NodeJS.ErrnoException): Attempt<never> {
  // The agent marks its refusals only by their words.
  if (error.message.includes("is not allowed")) {
    return { outcome: "failed", reason: "It is a private address that WEBHOOK_PRIVATE_ADDRESSES does not list" };
  }
  const why = error.name === "AbortError" ? "timed out" : (error.code ?? "no answer");
  return { outcome: "retry", reason: `It could not be reached (${why})` };
}

/**
 * Follows no redirect and reads no body. The agent checks the address that is actually connected to, so a
 * name that resolves into the shop's own network is refused too.
 */
export function postJson(
  app: Ctx,
  address: string,
  body: string,
  headers: Record<string, string> = {},
): Promise<Answer | Attempt<never>> {
  const { href, protocol } = new URL(address);
  const options = {
    method: "POST",
    headers: { "content-type": "application/json", "user-agent": "Throughline", ...headers },
    agent: filteringAgent(href, { allowIPAddressList: app.env.WEBHOOK_PRIVATE_ADDRESSES }),
    signal: AbortSignal.timeout(TIME_OUT_MS),
  };
  return new Promise((resolve) => {
    (protocol === "https:" ? httpsRequest : httpRequest)(href, options, (response) => {
      response.destroy();
      resolve({ status: response.statusCode ?? 0, retryAfterMs: waitOf(response.headers["retry-after"], app.now()) });
    })
      .on("error", (error) => resolve(attemptOf(error)))
      .end(body);
  });
}
