import { z } from "zod";
import { storableJson } from "@/lib/core/text";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import { type Answer, type Send, StoreTrouble } from "@/lib/stores/connected/send";

const SHORT_THROTTLE_MS = 2000;
const USUAL_THROTTLE_MS = 10_000;

export type Query = Record<string, string | number>;
type Method = "GET" | "POST" | "PUT" | "DELETE";

/** `code` is set when WordPress itself has refused. Its message is left out: it is translated, and can quote a buyer. */
export type Reply = { status: number; json: unknown; code: string | null; total: number | null };

const errorSchema = z.object({ code: z.string() });

function retryAfterMsOf({ headers }: Answer): number {
  const seconds = Number(headers["retry-after"]);
  return seconds >= 0 ? seconds * 1000 : USUAL_THROTTLE_MS;
}

function jsonOf({ status, body }: Answer): unknown {
  try {
    return storableJson(JSON.parse(body));
  } catch {
    throw new StoreTrouble(
      "down",
      `The store answered ${status} with something other than its API, such as a maintenance or firewall page.`,
    );
  }
}

function replyOf(answer: Answer): Reply {
  const { status, headers } = answer;
  if (status === 429)
    throw new StoreTrouble("throttled", "The store's host is limiting our requests.", retryAfterMsOf(answer));
  if (status >= 300 && status < 400) throw new StoreTrouble("down", `The store answered with a redirect (${status}).`);
  const json = jsonOf(answer);
  const code = status >= 400 ? (errorSchema.safeParse(json).data?.code.slice(0, 80) ?? null) : null;
  if (status >= 400 && code === null) throw new StoreTrouble("down", `The store answered ${status}.`);
  const total = Number(headers["x-wp-total"]);
  return { status, json, code, total: total >= 0 ? total : null };
}

/** What a reply holds. Any other is not the store's word on what was asked. */
export function bodyOf<T>({ status, json, code }: Reply, schema: z.ZodType<T>): T {
  if (code !== null) throw new StoreTrouble("down", `The store answered ${status} (${code}).`);
  const parsed = schema.safeParse(json);
  if (!parsed.success) throw new StoreTrouble("down", "The store's answer was not what WooCommerce sends.");
  return parsed.data;
}

/** A security plug-in's 403 says nothing of the key. */
export function isKeyRefusal({ status, code }: Reply): boolean {
  return status === 401 || (status === 403 && code?.startsWith("woocommerce_rest_") === true);
}

/** One store's REST API. */
export class Api {
  /** Some web servers drop the Authorization header before PHP sees it. WooCommerce then takes the key in the query. */
  keyInQuery = false;

  constructor(
    private readonly credentials: Omit<CredentialsOf<"woocommerce">, "kind">,
    readonly send: Send,
  ) {}

  /** A page of the site, which may be in a folder. */
  urlOf(path: string, query: Query = {}): URL {
    const { origin, pathname } = new URL(this.credentials.url);
    const url = new URL(`${origin}${pathname.replace(/\/+$/, "")}/${path}`);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    return url;
  }

  /** WordPress's own routes go without the key, which it would take for a user's wrong password. */
  async readPublic(path: string, query: Query): Promise<Reply> {
    return replyOf(await this.send(this.urlOf(`wp-json/${path}`, query)));
  }

  /** The same as `call`, but a refused key is a reply like any other. */
  async attempt(method: Method, path: string, query: Query = {}, body?: object): Promise<Reply> {
    const inQuery = this.keyInQuery;
    const reply = await this.exchange(inQuery, method, path, query, body);
    // This code means that WooCommerce saw the key. Any other 401 was given to nobody, so nothing has run.
    if (inQuery || reply.status !== 401 || reply.code === "woocommerce_rest_authentication_error") return reply;
    const second = await this.exchange(true, method, path, query, body);
    if (second.status !== 401) this.keyInQuery = true;
    return second;
  }

  async call(method: Method, path: string, query: Query = {}, body?: object): Promise<Reply> {
    const reply = await this.attempt(method, path, query, body);
    if (isKeyRefusal(reply))
      throw new StoreTrouble(
        "revoked",
        "WooCommerce refused the key. Make one with Read/Write permission, and enter it here.",
      );
    return reply;
  }

  async read<T>(path: string, query: Query, schema: z.ZodType<T>): Promise<T> {
    return bodyOf(await this.call("GET", path, query), schema);
  }

  private async exchange(inQuery: boolean, method: Method, path: string, query: Query, body?: object): Promise<Reply> {
    const { key, secret } = this.credentials;
    const url = this.urlOf(`wp-json/wc/v3/${path}`, {
      ...query,
      ...(inQuery && { consumer_key: key, consumer_secret: secret }),
    });
    const headers = {
      "cache-control": "no-cache",
      ...(body && { "content-type": "application/json" }),
      ...(!inQuery && { authorization: `Basic ${Buffer.from(`${key}:${secret}`).toString("base64")}` }),
    };
    const call = { method, headers, body: body && JSON.stringify(body) };
    const answer = await this.send(url, call);
    if (answer.status !== 429 || method !== "GET" || retryAfterMsOf(answer) > SHORT_THROTTLE_MS) return replyOf(answer);
    await new Promise((resolve) => setTimeout(resolve, retryAfterMsOf(answer)));
    return replyOf(await this.send(url, call));
  }
}
