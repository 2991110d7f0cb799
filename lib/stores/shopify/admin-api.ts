import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { ok, type Result, refuse } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import type { CredentialsOf } from "@/lib/core/vocabulary/stores";
import { type Answer, type Send, StoreTrouble } from "@/lib/stores/connected/send";
import { requestToken, type Token, troubleOf } from "./token";
import { jsonOf } from "./values";

/** Shopify serves a version for a year, and then answers with the oldest that it still has. */
export const API_VERSION = "2026-07";

/** What one call waits out, in all. A longer throttle is the caller's to wait for. */
const MOST_WAIT_MS = 2000;
const LEAST_WAIT_MS = 250;
const MOST_REST_MS = 5000;

type Variables = Record<string, unknown>;

const bucketSchema = z.object({
  maximumAvailable: z.number(),
  currentlyAvailable: z.number(),
  restoreRate: z.number().positive(),
});
const costSchema = z.object({ requestedQueryCost: z.number(), throttleStatus: bucketSchema.optional() });
const errorSchema = z.object({ message: z.string(), extensions: z.object({ code: z.string().optional() }).optional() });
const replySchema = z.object({
  data: z.unknown().optional(),
  errors: z.array(errorSchema).default([]),
  extensions: z.object({ cost: costSchema }).optional().catch(undefined),
});
type Reply = z.infer<typeof replySchema>;

const payloadSchema = z.object({
  result: z.looseObject({ userErrors: z.array(z.object({ message: z.string() })) }),
});

/** The credentials are good, and do not reach this. */
export class Denied extends StoreTrouble {
  constructor(
    readonly lacks: "scope" | "customer_data",
    scope = "an access scope that this needs",
  ) {
    super(
      "revoked",
      lacks === "scope"
        ? `The Shopify app lacks ${scope}. Add it to a new version of the app, release that, and approve it in the store.`
        : "The Shopify app may not read buyers' details. Switch on protected customer data for it, with name, email, phone and address.",
    );
  }
}

/** Shopify ran the call, or looked at it, and answered with errors. Their text is left out: it can quote a buyer. */
class Failed extends StoreTrouble {
  constructor(readonly code = "no code") {
    super("down", `Shopify answered with an error (${truncate(code, 40)}).`);
  }
}

/** For what a store works without. An outage still throws. */
export async function optional<T>(call: Promise<T>): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof Denied || (error instanceof Failed && error.code !== "INTERNAL_SERVER_ERROR")) return null;
    throw error;
  }
}

function troubleIn({ errors: [error], extensions }: Reply): StoreTrouble | null {
  if (!error) return null;
  const code = error.extensions?.code;
  if (code === "THROTTLED") {
    const { requestedQueryCost = 0, throttleStatus: bucket } = extensions?.cost ?? {};
    const waitMs = bucket ? ((requestedQueryCost - bucket.currentlyAvailable) / bucket.restoreRate) * 1000 : 1000;
    return new StoreTrouble("throttled", "Shopify is limiting our calls.", Math.max(Math.ceil(waitMs), LEAST_WAIT_MS));
  }
  if (/not approved|protected.customer.data/i.test(error.message)) return new Denied("customer_data");
  if (code === "ACCESS_DENIED") return new Denied("scope", /\b(?:read|write)_[a-z_]+/.exec(error.message)?.[0]);
  return new Failed(code);
}

/** One store's Admin API. It keeps the token, and what it has learnt of the store's limits. */
export class AdminApi {
  readonly origin: string;
  private token: Token | undefined;
  private renewal: Promise<Token> | undefined;
  private bucket: z.infer<typeof bucketSchema> | undefined;
  private readonly pageSizes = new Map<string, number>();

  constructor(
    private readonly credentials: CredentialsOf<"shopify">,
    private readonly using: { send: Send; now(): Date },
  ) {
    this.origin = new URL(credentials.url).origin;
  }

  async renewToken(): Promise<Token> {
    this.renewal ??= requestToken(this.credentials, this.using).finally(() => {
      this.renewal = undefined;
    });
    this.token = await this.renewal;
    return this.token;
  }

  async query<Data>(document: string, variables: Variables, schema: z.ZodType<Data>): Promise<Data> {
    for (let waitedMs = 0; ; ) {
      try {
        return this.parse(await this.run(document, variables), schema);
      } catch (error) {
        // A throttled call has not run, so a write may be sent again too.
        if (!(error instanceof StoreTrouble) || error.retryAfterMs === undefined) throw error;
        waitedMs += Math.max(error.retryAfterMs, LEAST_WAIT_MS);
        if (waitedMs > MOST_WAIT_MS) throw error;
        await sleep(error.retryAfterMs);
      }
    }
  }

  /** Sets `$first` to as many as one query may cost. Shopify publishes no formula for that, and reserves the right to change it. */
  async page<Data>(document: string, variables: Variables & { first: number }, schema: z.ZodType<Data>): Promise<Data> {
    const first = Math.min(variables.first, this.pageSizes.get(document) ?? variables.first);
    try {
      return await this.query(document, { ...variables, first }, schema);
    } catch (error) {
      if (!(error instanceof Failed && error.code === "MAX_COST_EXCEEDED" && first > 1)) throw error;
      this.pageSizes.set(document, Math.floor(first / 2));
      return this.page(document, variables, schema);
    }
  }

  /** For a mutation whose field is named `result`. A refusal means that it changed nothing. */
  async mutate<Data = unknown>(
    document: string,
    variables: Variables,
    schema?: z.ZodType<Data>,
  ): Promise<Result<Data>> {
    try {
      const { result } = await this.query(document, variables, payloadSchema);
      if (result.userErrors.length === 0) return ok(schema ? this.parse(result, schema) : (result as Data));
      const why = truncate(result.userErrors.map(({ message }) => message).join("; "), 300);
      return refuse("conflict", "store_refused", `Shopify refused it: ${why}`);
    } catch (error) {
      if (error instanceof Denied) return refuse("forbidden", "store_permission_missing", error.message);
      throw error;
    }
  }

  /** Between the pages of a sweep, so that half of the store's allowance is left for buyers who are waiting. */
  async rest(): Promise<void> {
    if (!this.bucket) return;
    const { maximumAvailable, currentlyAvailable, restoreRate } = this.bucket;
    const restMs = ((maximumAvailable / 2 - currentlyAvailable) / restoreRate) * 1000;
    if (restMs > 0) await sleep(Math.min(restMs, MOST_REST_MS));
  }

  private parse<Data>(data: unknown, schema: z.ZodType<Data>): Data {
    const parsed = schema.safeParse(data);
    if (!parsed.success) throw new StoreTrouble("down", "Shopify's answer could not be read.");
    return parsed.data;
  }

  private async run(document: string, variables: Variables): Promise<unknown> {
    const body = JSON.stringify({ query: document, variables });
    const kept = this.token && this.token.renewAt > this.using.now() ? this.token : undefined;
    let answer = await this.post(kept ?? (await this.renewToken()), body);
    if (answer.status === 401) answer = await this.post(await this.renewToken(), body);
    const json = jsonOf(answer.body);
    // A firewall's 403 is a page.
    if (answer.status === 401 || (answer.status === 403 && json !== undefined))
      throw new StoreTrouble("revoked", "Shopify no longer accepts the app. Install it on the store again.");
    const reply = replySchema.safeParse(json).data;
    if (answer.status !== 200 || !reply) throw troubleOf(answer);
    this.bucket = reply.extensions?.cost.throttleStatus;
    const trouble = troubleIn(reply);
    // A token keeps the scopes that it was given with, so only a new one can see them mended.
    if (trouble instanceof Denied) this.token = undefined;
    if (trouble) throw trouble;
    return reply.data;
  }

  private post(token: Token, body: string): Promise<Answer> {
    return this.using.send(new URL(`/admin/api/${API_VERSION}/graphql.json`, this.origin), {
      method: "POST",
      headers: { "content-type": "application/json", "x-shopify-access-token": token.value },
      body,
    });
  }
}
