import { API_VERSION } from "@/lib/stores/shopify/admin-api";
import type { FakeStore, Fault } from "@/lib/testing/stores/merchant";
import type { Bucket } from "./cost";
import type { Caller, Endpoint, Operation } from "./endpoint";
import type { ShopState } from "./shop-state";

const TOKEN_SECONDS = 86_399;
const ORDER_WRITES = [
  "orderCancel",
  "orderUpdate",
  "orderEditCommit",
  "refundCreate",
  "returnCreate",
  "returnCancel",
  "returnClose",
];

/** An app in the Dev Dashboard. A token has the scopes that its app had when it was given. */
export type App = {
  clientId: string;
  clientSecret: string;
  installed: boolean;
  scopes: string[];
  readsCustomers: boolean;
  bucket: Bucket | null;
};

type CallKind = Parameters<NonNullable<FakeStore["beforeCall"]>>[0];

function page(title: string, status = 200): Response {
  return new Response(`<!DOCTYPE html><html><head><title>${title}</title></head></html>`, {
    status,
    headers: { "content-type": "text/html" },
  });
}

/** What stands before the GraphQL endpoint: tokens, background jobs, and all that can go wrong on the way. */
export class Gateway {
  readonly orderWrites: FakeStore["orderWrites"] = [];
  readonly tokens = new Map<string, { app: App; scopes: Set<string>; expiresAt: number }>();
  faults: { fault: Fault; times: number; only?: "order_writes" }[] = [];
  /** Otherwise a job runs before the next call. */
  jobsHeld = false;

  constructor(
    private readonly shop: ShopState,
    private readonly endpoint: Endpoint,
    private readonly apps: App[],
  ) {}

  /** With no fault, and nothing noted. */
  serve(request: Request, body: string, starved = false): Response {
    if (!this.jobsHeld) this.runJobs();
    const { pathname } = new URL(request.url);
    if (request.method === "POST" && pathname === "/admin/oauth/access_token")
      return starved
        ? new Response(null, { status: 429, headers: { "retry-after": "0.25" } })
        : this.grant(new URLSearchParams(body));
    if (request.method !== "POST" || pathname !== `/admin/api/${API_VERSION}/graphql.json`)
      return page("Not Found", 404);
    const token = this.tokens.get(request.headers.get("x-shopify-access-token") ?? "");
    if (!token?.app.installed || token.expiresAt <= this.shop.now().getTime())
      return Response.json({ errors: "[API] Invalid API key or access token" }, { status: 401 });
    const caller: Caller = { scopes: token.scopes, readsCustomers: token.app.readsCustomers, bucket: token.app.bucket };
    return Response.json(this.endpoint.answer(JSON.parse(body), caller, starved));
  }

  /** As the app under test is served. Null cuts the connection. */
  async answer(request: Request, beforeCall: FakeStore["beforeCall"]): Promise<Response | null> {
    const body = await request.text();
    const fields = request.url.endsWith("/graphql.json")
      ? this.endpoint.rootFieldsOf(JSON.parse(body) as Operation)
      : [];
    const operation = fields.find((field) => ORDER_WRITES.includes(field));
    const kind: CallKind = operation ? "order_write" : fields.includes("products") ? "products" : "other";
    await beforeCall?.(kind);

    const due = this.faults.find(({ times, only }) => times > 0 && (!only || operation));
    if (due) due.times--;
    if (due?.fault === "maintenance_page") return page("This store will be right back");
    if (due?.fault === "firewall_page") return page("Verifying your connection");
    if (due?.fault === "server_error") return Response.json({ errors: "Internal Server Error" }, { status: 500 });

    if (!this.jobsHeld) this.runJobs();
    const before = this.shop.changedOrders.length;
    const response = this.serve(request, body, due?.fault === "throttle");
    const changed = this.shop.changedOrders[before];
    if (operation && changed) this.orderWrites.push({ orderId: `${changed}`, operation });
    return due?.fault === "lost_answer" ? null : response;
  }

  runJobs(): void {
    for (const [id, job] of this.shop.jobs) {
      if (job !== "done") job();
      this.shop.jobs.set(id, "done");
    }
  }

  private grant(form: URLSearchParams): Response {
    const refused = (code: string): Response => page(`400 - Oauth error ${code}`, 400);
    const app = this.apps.find(({ clientId }) => clientId === form.get("client_id"));
    if (form.get("grant_type") !== "client_credentials") return refused("unsupported_grant_type");
    if (!app) return refused("application_cannot_be_found");
    if (app.clientSecret !== form.get("client_secret")) return refused("invalid_request");
    if (!app.installed) return refused("app_not_installed");
    const token = `shpat_${crypto.randomUUID().replaceAll("-", "")}`;
    const scopes = new Set(app.scopes.flatMap((scope) => [scope, scope.replace(/^write_/, "read_")]));
    this.tokens.set(token, { app, scopes, expiresAt: this.shop.now().getTime() + TOKEN_SECONDS * 1000 });
    return Response.json({ access_token: token, scope: app.scopes.join(","), expires_in: TOKEN_SECONDS });
  }
}
