import { z } from "zod";
import { refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { errorCode } from "@/lib/platform/db/errors";
import type { Attempt } from "@/lib/platform/outbox/effect";

export const NOT_SET_UP = refuse("not_found", "whatsapp_not_set_up", "WhatsApp is not set up for this shop.");

const TIMEOUT_MS = 15_000;

/** Nothing has left this machine when a request ends in one of these. */
const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "UND_ERR_CONNECT_TIMEOUT"];

const BUSY = { reason: "WhatsApp asked us to slow down", retryable: true };
const DOWN = { reason: "WhatsApp is having trouble", retryable: true };

/** By Graph's error code, since rate limits come as HTTP 400 too. Its own words can quote a number, so these are ours. */
const ERRORS: Record<number, { reason: string; retryable?: boolean }> = {
  1: DOWN,
  2: DOWN,
  4: BUSY,
  // For the operator to mend, and the message should still go when they have.
  190: { reason: "WhatsApp does not accept the access token", retryable: true },
  80007: BUSY,
  130429: BUSY,
  131000: DOWN,
  131016: DOWN,
  131026: { reason: "This number cannot receive the message" },
  131042: { reason: "The WhatsApp account has no working payment method" },
  131047: { reason: "More than 24 hours had passed since the buyer last wrote" },
  131048: { reason: "WhatsApp has restricted this number after spam reports", retryable: true },
  131049: { reason: "WhatsApp has limited the marketing messages that this buyer gets" },
  131050: { reason: "The buyer has opted out of marketing messages" },
  131056: BUSY,
  131057: { reason: "The WhatsApp account is under maintenance", retryable: true },
  132001: { reason: "The template is not approved in that language" },
  133004: DOWN,
  133010: { reason: "The shop's number is not registered with the Cloud API" },
};

/** An error means the same whether it comes in answer to a send or later, as a `failed` status. */
export function judgeError(code: number | undefined): { outcome: "retry" | "failed"; reason: string } {
  if (code === undefined) return { outcome: "failed", reason: "WhatsApp gave no reason" };
  const { reason, retryable } = ERRORS[code] ?? { reason: "WhatsApp refused it" };
  return { outcome: retryable ? "retry" : "failed", reason: `${reason} (${code})` };
}

const errorSchema = z.object({ error: z.object({ code: z.int() }) });

async function judgeRefusal(response: Response): Promise<Attempt<never>> {
  const { status } = response;
  const code = errorSchema.safeParse(await response.json().catch(() => null)).data?.error.code;
  if (code !== undefined) return judgeError(code);
  // A gateway's error page does not say whether the request got through.
  const outcome = status >= 500 ? "unknown" : status === 429 ? "retry" : "failed";
  return { outcome, reason: `WhatsApp answered ${status}` };
}

/** One authorised request, with `read` for the body of a success. */
export async function requestGraph<T>(
  { env }: Ctx,
  url: string,
  read: (response: Response) => Promise<T>,
  body?: object,
): Promise<Attempt<T>> {
  if (!env.WHATSAPP_ACCESS_TOKEN) return { outcome: "failed", reason: NOT_SET_UP.message };
  // A form names its own type, with the boundary that it chose.
  const isJson = body !== undefined && !(body instanceof FormData);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        authorization: `Bearer ${env.WHATSAPP_ACCESS_TOKEN}`,
        ...(isJson && { "content-type": "application/json" }),
      },
      body: body instanceof FormData ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? { outcome: "done", result: await read(response) } : await judgeRefusal(response);
  } catch (error) {
    return NEVER_CONNECTED.includes(errorCode(error) ?? "")
      ? { outcome: "retry", reason: "WhatsApp could not be reached" }
      : { outcome: "unknown", reason: "No readable answer came from WhatsApp" };
  }
}

export function callGraph<T>(app: Ctx, path: string, answer: z.ZodType<T>, body?: object): Promise<Attempt<T>> {
  const url = `${app.env.WHATSAPP_API_URL}/${path}`;
  return requestGraph(app, url, async (response) => answer.parse(await response.json()), body);
}
