import Stripe from "stripe";
import { sum } from "@/lib/commerce/quotes/shares";
import { present } from "@/lib/core/result";
import { serveLocally } from "./local-server";

const KEY = "sk_test_fake";
const WEBHOOK_SECRET = "whsec_fake";
const DAY_SECONDS = 86_400;

type Session = {
  id: string;
  status: "open" | "complete" | "expired";
  payment_status: "paid" | "unpaid";
  payment_intent: { id: string; status: "succeeded" | "processing" | "requires_payment_method" } | null;
  client_reference_id: string | null;
  amount_total: number;
  currency: string | null;
  success_url: string | null;
  created: number;
  expires_at: number;
};
type Refund = { id: string; payment_intent: string; amount: number; status: string; metadata: { refundId?: string } };
type Delivery = { body: string; headers: Record<string, string> };
type Reply = [status: number, body: object, headers?: Record<string, string>];

export type StripeCall =
  "open" | "expire" | "read_session" | "list_sessions" | "refund" | "read_refund" | "list_refunds" | "read_dispute";
/**
 * A status to answer with, doing nothing; `broken`, to do the work and answer 500; `lost`, to do the work and lose the
 * answer; or `cut`, to do neither.
 */
export type StripeFault = number | "broken" | "lost" | "cut";

const refusal = (status: number, fields: object = {}): Reply => [
  status,
  { error: { type: status >= 500 ? "api_error" : "invalid_request_error", ...fields } },
];
const listOf = (data: object[]): Reply => [200, { object: "list", has_more: false, data }];

/** The part of Stripe that we use, with its state and its rules, for the real SDK to talk to over HTTP. */
export class FakeStripe {
  readonly sessions: Session[] = [];
  readonly refunds: Refund[] = [];
  readonly disputes: { id: string; payment_intent?: string }[] = [];
  /** Where events go when a buyer pays on the payment page. */
  webhookUrl: string | undefined;
  /** Each lasts until it is deleted. */
  readonly faults = new Map<StripeCall, StripeFault>();
  newRefundStatus = "succeeded";
  now = (): Date => new Date();
  private origin = "";
  private readonly keys = new Map<string, { request: string; reply: Reply; at: number }>();

  async listen(): Promise<{ env: Record<string, string>; close(): Promise<void> }> {
    const { url, close } = await serveLocally((request) => this.answer(request));
    this.origin = url;
    return { close, env: { STRIPE_API_URL: url, STRIPE_SECRET_KEY: KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET } };
  }

  /** One for each time that the amount to pay changed, the oldest first. */
  sessionsOf(orderId: string): Session[] {
    return this.sessions.filter((session) => session.client_reference_id?.split("-")[0] === orderId);
  }

  sessionOf(orderId: string, place = -1): Session {
    return present(this.sessionsOf(orderId).at(place), "a session");
  }

  /** The buyer finishes on Stripe's page, or their slow payment ends. */
  pay(orderId: string, status: NonNullable<Session["payment_intent"]>["status"] = "succeeded", place = -1): Session {
    const session = this.sessionOf(orderId, place);
    const payment_status = status === "succeeded" ? "paid" : "unpaid";
    return Object.assign(session, {
      status: "complete",
      payment_status,
      payment_intent: { id: `pi_${session.id}`, status },
    });
  }

  /** As from the dashboard, when it has no metadata. */
  addRefund(payment_intent: string, amount: number, metadata: Refund["metadata"] = {}): Refund {
    const refund = {
      id: `re_${this.refunds.length + 1}`,
      payment_intent,
      amount,
      metadata,
      status: this.newRefundStatus,
    };
    this.refunds.push(refund);
    return refund;
  }

  /** What Stripe holds of an order's money. */
  keptFor(orderId: string): number {
    const paid = this.sessionsOf(orderId).filter(({ payment_status }) => payment_status === "paid");
    const standing = this.refunds.filter(
      ({ payment_intent, status }) =>
        paid.some((each) => each.payment_intent?.id === payment_intent) && status !== "failed",
    );
    return sum(paid.map(({ amount_total }) => amount_total)) - sum(standing.map(({ amount }) => amount));
  }

  /** A webhook, signed now. */
  event(type: string, object: object): Delivery {
    return this.signed({ object: "event", type, data: { object } });
  }

  /** The same for a destination that takes thin events, which only name their object. */
  thinEvent(type: string, id?: string): Delivery {
    return this.signed({ object: "v2.core.event", type, related_object: id ? { id } : null });
  }

  private signed(event: object): Delivery {
    const body = JSON.stringify({ id: `evt_${crypto.randomUUID()}`, ...event });
    const signing = { payload: body, secret: WEBHOOK_SECRET, timestamp: this.seconds() };
    const signature = Stripe.webhooks.generateTestHeaderString(signing);
    return { body, headers: { "content-type": "application/json", "stripe-signature": signature } };
  }

  private seconds(): number {
    return Math.floor(this.now().getTime() / 1000);
  }

  private async answer(request: Request): Promise<Response | null> {
    const url = new URL(request.url);
    const paying = this.sessions.find(({ id }) => url.pathname === `/pay/${id}`);
    if (paying) return this.paymentPage(request.method, paying);
    if (!url.pathname.startsWith("/v1/")) return new Response(null, { status: 404 });
    const form = await request.text();
    const [call, work] = this.route(request.method, url.pathname, new URLSearchParams(form || url.search));
    const fault = request.headers.get("authorization") === `Bearer ${KEY}` ? this.faults.get(call) : 401;
    if (fault === "cut") return null;
    for (const session of this.sessions)
      if (session.status === "open" && session.expires_at <= this.seconds()) session.status = "expired";
    const key = request.headers.get("idempotency-key");
    const run = (): Reply => {
      const reply = typeof fault === "number" ? refusal(fault) : work();
      return fault === "broken" ? refusal(500) : reply;
    };
    // Authentication, rate limits and gateways answer before a key is looked at.
    const early = typeof fault === "number" && fault !== 500;
    const [status, body, headers] = early ? run() : this.once(key, url.pathname + form, run);
    return fault === "lost" ? null : Response.json(body, { status, headers });
  }

  /** A key replays its first result for a day, a 500 included, and refuses other parameters. Invalid requests are not kept. */
  private once(key: string | null, request: string, work: () => Reply): Reply {
    const known = key === null ? undefined : this.keys.get(key);
    if (known && this.seconds() - known.at < DAY_SECONDS) {
      const [status, body] = known.reply;
      return known.request === request
        ? [status, body, { "idempotent-replayed": "true" }]
        : refusal(400, { type: "idempotency_error" });
    }
    const reply = structuredClone(work());
    if (key !== null && reply[0] !== 400) this.keys.set(key, { request, reply, at: this.seconds() });
    return reply;
  }

  /** The hosted page. Paying delivers the event, and then sends the buyer back. */
  private async paymentPage(method: string, session: Session): Promise<Response> {
    if (method === "GET") {
      const page = `<title>Pay</title><link rel="icon" href="data:,"><form method="post"><button>Pay ${session.amount_total} ${session.currency}</button></form>`;
      return new Response(page, { headers: { "content-type": "text/html" } });
    }
    const event = this.event("checkout.session.completed", this.pay(session.client_reference_id ?? ""));
    if (this.webhookUrl) await fetch(this.webhookUrl, { method: "POST", ...event });
    return Response.redirect(
      present(session.success_url, "a success URL").replace("{CHECKOUT_SESSION_ID}", session.id),
      303,
    );
  }

  private route(method: string, path: string, params: URLSearchParams): [StripeCall, () => Reply] {
    const [, resource, id, verb] =
      /^\/v1\/(checkout\/sessions|refunds|disputes)(?:\/(\w+))?(\/expire)?$/.exec(path) ?? [];
    const intent = params.get("payment_intent");
    const dispute = this.disputes.find((each) => each.id === id);
    if (resource === "disputes") return ["read_dispute", () => (dispute ? [200, dispute] : refusal(404))];
    if (present(resource, `a route for ${path}`) === "refunds") {
      if (method === "POST") return ["refund", () => this.refund(params)];
      if (!id) return ["list_refunds", () => listOf(this.refunds.filter((each) => each.payment_intent === intent))];
      const refund = this.refunds.find((each) => each.id === id);
      return ["read_refund", () => (refund ? [200, refund] : refusal(404))];
    }
    const show = (session: Session): object => ({
      ...session,
      url: session.status === "open" ? `${this.origin}/pay/${session.id}` : null,
      payment_intent: params.has("expand[0]") ? session.payment_intent : (session.payment_intent?.id ?? null),
    });
    const session = this.sessions.find((each) => each.id === id);
    if (verb)
      return [
        "expire",
        () => (session?.status === "open" ? [200, show(Object.assign(session, { status: "expired" }))] : refusal(400)),
      ];
    if (id) return ["read_session", () => (session ? [200, show(session)] : refusal(404))];
    if (method === "POST") return ["open", () => this.open(params, show)];
    const listed = (each: Session): boolean =>
      intent ? each.payment_intent?.id === intent : each.created >= Number(params.get("created[gte]"));
    return ["list_sessions", () => listOf(this.sessions.filter(listed).map(show))];
  }

  private open(params: URLSearchParams, show: (session: Session) => object): Reply {
    const [created, expires_at] = [this.seconds(), Number(params.get("expires_at"))];
    const amount_total =
      Number(params.get("line_items[0][price_data][unit_amount]")) * Number(params.get("line_items[0][quantity]"));
    if (expires_at - created < 1800 || expires_at - created > DAY_SECONDS) return refusal(400, { param: "expires_at" });
    // As on a new account, where Managed Payments is on unless a session opts out, and wants a tax code for each product.
    if (params.get("managed_payments[enabled]") !== "false")
      return refusal(400, { param: "line_items[0][price_data][product_data][tax_code]" });
    if (!(amount_total >= 50)) return refusal(400, { code: "amount_too_small" });
    const session: Session = {
      ...{ id: `cs_${this.sessions.length + 1}`, created, expires_at, amount_total },
      ...{ status: "open", payment_status: "unpaid", payment_intent: null },
      client_reference_id: params.get("client_reference_id"),
      currency: params.get("line_items[0][price_data][currency]"),
      success_url: params.get("success_url"),
    };
    this.sessions.push(session);
    return [200, show(session)];
  }

  private refund(params: URLSearchParams): Reply {
    const [intent, amount] = [params.get("payment_intent") ?? "", Number(params.get("amount"))];
    const session = this.sessions.find((each) => each.payment_intent?.id === intent);
    const earlier = this.refunds.filter(
      ({ payment_intent, status }) => payment_intent === intent && status !== "failed",
    );
    const paid = session?.payment_status === "paid" ? session.amount_total : 0;
    if (amount > paid - sum(earlier.map((each) => each.amount))) return refusal(400, { param: "amount" });
    return [200, this.addRefund(intent, amount, { refundId: params.get("metadata[refundId]") ?? undefined })];
  }
}
