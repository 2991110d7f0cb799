import type { IncomingMessage } from "node:http";
import type { Contract } from "@/lib/core/contracts/contract";
import * as contracts from "@/lib/core/contracts/registry";
import { AT_ONCE, LIMITS } from "@/lib/core/limits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { limitsMode } from "@/lib/platform/rates/spend";
import type { Environment } from "@/lib/platform/settings/environment";
import { bearerToken, declaredTooLarge, networkAddress } from "@/lib/server/http/read-request";

export type CapSettings = Pick<Environment, "RATE_LIMITS" | "TRUSTED_PROXIES">;

type Cap = keyof typeof AT_ONCE;

const RETRY_AFTER_SECONDS = 2;
const FREE = ok((): void => {});

/** Staff are recognised before anything is read or kept open for them, and must get in however busy the shop is. */
const VISITORS_ROUTES = (Object.values(contracts) as Partial<Contract>[])
  .filter((each): each is Contract => each.access === "public" || each.access === "buyer")
  .map((contract) => ({ contract, pattern: new RegExp(`^${contract.path.replace(/\{\w+\}/g, "[^/]+")}$`) }));

/** Whether the body may be larger than a message. */
export function mayBeLarge({ headers }: IncomingMessage): boolean {
  return "transfer-encoding" in headers || Number(headers["content-length"]) > LIMITS.jsonBodyBytes;
}

/** A stream counts as one. An upload counts as its size, or as the most that it may be if it does not say. */
function costOf({ method, upload }: Contract, headers: Headers): { cap: Cap; amount: number } | null {
  if (method === "GET") return { cap: "streams", amount: 1 };
  return upload ? { cap: "uploadBytes", amount: Number(headers.get("content-length") ?? upload.maxBytes) } : null;
}

function tooMany(cap: Cap, who: keyof (typeof AT_ONCE)[Cap]): Result<never> {
  const limit = AT_ONCE[cap][who];
  const [code, what] =
    cap === "streams"
      ? ["too_many_streams", `${limit} open streams`]
      : ["too_many_uploads", `${limit / 2 ** 20} MB of uploads`];
  const refusal =
    who === "process"
      ? refuse("unavailable", "too_busy", "The shop is very busy. Try again in a moment.")
      : refuse(
          "rate_limited",
          code,
          `The limit is ${what} at once for one ${who === "token" ? "buyer" : "network address"}.`,
        );
  return { ...refusal, retryAfterSeconds: RETRY_AFTER_SECONDS };
}

/**
 * Caps the streams and uploads that visitors have open in this process. It looks only at a request's head, ahead of
 * Next and the database, so that a flood costs next to nothing. Call what it returns when the response has closed.
 */
export function createCaps(settings: CapSettings): (request: IncomingMessage, path: string) => Result<() => void> {
  const { counted, enforced } = limitsMode(settings);
  const inUse = new Map<string, number>();

  function add(keys: string[], amount: number): void {
    for (const key of keys) {
      const total = (inUse.get(key) ?? 0) + amount;
      if (total > 0) inUse.set(key, total);
      else inUse.delete(key);
    }
  }

  return (request, path) => {
    // Next answers HEAD with the GET route.
    const method = request.method === "HEAD" ? "GET" : request.method;
    if (!(method === "GET" ? request.headers.accept?.includes("text/event-stream") : mayBeLarge(request))) return FREE;
    const route = VISITORS_ROUTES.find(
      ({ contract, pattern }) => contract.method === method && pattern.test(path),
    )?.contract;
    if (!route) return FREE;
    const headers = new Headers(request.headers as Record<string, string>);
    const tooLarge = declaredTooLarge(route, { headers });
    const cost = counted && !tooLarge && costOf(route, headers);
    if (!cost) return tooLarge ?? FREE;
    const holders = [
      ["token", route.access === "buyer" ? bearerToken({ headers }) : null],
      ["address", networkAddress(headers, settings.TRUSTED_PROXIES)],
      ["process", ""],
    ] as const;
    const keys: string[] = [];
    for (const [who, name] of holders) {
      if (name === null) continue;
      // By route, so that photos cannot shut out a provider's webhooks.
      const key = `${route.path} ${who} ${name}`;
      if (enforced && (inUse.get(key) ?? 0) + cost.amount > AT_ONCE[cost.cap][who]) return tooMany(cost.cap, who);
      keys.push(key);
    }
    add(keys, cost.amount);
    return ok(() => add(keys, -cost.amount));
  };
}
