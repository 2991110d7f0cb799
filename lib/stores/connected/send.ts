import { request } from "node:https";
import { text } from "node:stream/consumers";
import type { Ctx } from "@/lib/platform/context";
import { guardedRoute, isPrivateAddressRefusal } from "@/lib/platform/network/guarded-route";

const TIME_OUT_MS = 20_000;
const MOST_BYTES = 32 * 2 ** 20;
/** For a store on the same machine. */
const LOOPBACK = ["127.0.0.0/8", "::1/128"];

/** The store gave no true answer. The message is for staff, and holds nothing personal. */
export class StoreTrouble extends Error {
  override name = "StoreTrouble";
  constructor(
    readonly kind: "down" | "throttled" | "revoked",
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  /** Next loads this module more than once, and the store that a process has open may come from another copy of it. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this, and must still be told from the rest
    if (this !== StoreTrouble) return Function.prototype[Symbol.hasInstance].call(this, value);
    return value instanceof Error && value.name === "StoreTrouble";
  }
}

type Call = { method?: string; headers?: Record<string, string>; body?: string };
export type Answer = { status: number; headers: Record<string, string | string[] | undefined>; body: string };

/** Follows no redirect. With no whole answer it throws `StoreTrouble`. */
export type Send = (url: URL, call?: Call) => Promise<Answer>;

function troubleOf(error: NodeJS.ErrnoException): StoreTrouble {
  if (isPrivateAddressRefusal(error))
    return new StoreTrouble("down", "The store is at a private address that WEBHOOK_PRIVATE_ADDRESSES does not list.");
  const why =
    error.name === "AbortError" || error.name === "TimeoutError" ? "timed out" : (error.code ?? error.message);
  return new StoreTrouble("down", `The store could not be reached (${why}).`);
}

export function sendFrom({ env }: Pick<Ctx, "env">): Send {
  const guard = { ...env, WEBHOOK_PRIVATE_ADDRESSES: [...env.WEBHOOK_PRIVATE_ADDRESSES, ...LOOPBACK] };

  async function send(url: URL, { method = "GET", headers, body }: Call): Promise<Answer> {
    const signal = AbortSignal.timeout(TIME_OUT_MS);
    const options = {
      ...{ method, signal, ...(await guardedRoute(url, guard)) },
      headers: { host: url.host, accept: "application/json", "user-agent": "Throughline", ...headers },
    };
    return new Promise((resolve, reject) => {
      // A request that is still waiting for its tunnel reports no error of its own.
      signal.addEventListener("abort", () => reject(signal.reason));
      request(url, options, (response) => {
        let bytes = 0;
        response.on("data", (chunk: Buffer) => {
          bytes += chunk.length;
          if (bytes > MOST_BYTES) response.destroy(new Error("its answer was too long"));
        });
        text(response).then(
          (whole) => resolve({ status: response.statusCode ?? 0, headers: response.headers, body: whole }),
          reject,
        );
      })
        .on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
          // Or the proxy's refusal would pass for the store's own answer.
          if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}`));
        })
        .on("error", reject)
        .end(body);
    });
  }

  return (url, call = {}) => send(url, call).catch((error: Error) => Promise.reject(troubleOf(error)));
}
