import type { BodyOf, Contract, ParamsOf, QueryOf, ResponseOf } from "@/lib/core/contracts/contract";
import type { Speech } from "@/lib/core/languages/speech";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { storable, storableJson } from "@/lib/core/text";
import type { Role, Staff } from "@/lib/core/vocabulary/staff";
import { buyerOfToken } from "@/lib/identity/buyers";
import { conversationSpeech } from "@/lib/journal/speech";
import type { Ctx } from "@/lib/platform/context";
import { speaking } from "@/lib/platform/languages/speaking";
import { inSpan } from "@/lib/platform/telemetry/spans";
import { authenticateStaff } from "@/lib/server/auth/staff";
import { currentApp } from "@/lib/server/current-app";
import { visitorSpeech } from "@/lib/server/visitor-speech";
import { errorResponse, refusalResponse } from "./problems";
import { bearerToken, declaredTooLarge, readBody, readQuery } from "./read-request";

type Call<C extends Contract> = { app: Ctx; request: Request; params: ParamsOf<C>; query: QueryOf<C>; body: BodyOf<C> };

/** A `Response` is for what JSON with the contract's status cannot say: a stream, a file, a 202. */
type Handler<C extends Contract, Caller> = (call: Call<C> & Caller) => Promise<Result<ResponseOf<C>> | Response>;

/** Next gives no `params` to a route whose path has none. */
type RouteContext = { params?: Promise<object | undefined> };

export type Route = ((request: Request, context: RouteContext) => Promise<Response>) & {
  contract: Contract;
};

/** Runs before the body is read, so that a refused upload costs little. Null means go ahead. */
type Admit<C extends Contract, Caller> = (call: Omit<Call<C>, "body"> & Caller) => Promise<Refusal | null>;

/** A caller who has a `speech` is answered in it, refusals and failures included. */
type Authenticate<Caller> = (
  app: Ctx,
  request: Request,
  params: object,
) => Promise<Result<Caller & { speech?: Speech }>>;

/** Owns what every route shares: who is calling, parsing, errors and the request's id in the log. */
function route<C extends Contract, Caller extends object>(
  contract: C,
  authenticate: Authenticate<Caller>,
  handler: Handler<C, Caller>,
  admit?: Admit<C, Caller>,
): Route {
  async function answer(app: Ctx, request: Request, params: object): Promise<Response> {
    const caller = await authenticate(app, request, params);
    if (!caller.ok) return refusalResponse(caller);
    const work = (): Promise<Response> => answerCaller(app, request, params, caller.value);
    const { speech } = caller.value;
    return speech ? speaking(speech, () => work().catch((error: unknown) => errorResponse(app, error))) : work();
  }

  async function answerCaller(app: Ctx, request: Request, params: object, caller: Caller): Promise<Response> {
    const query = readQuery(contract, request);
    if (!query.ok) return refusalResponse(query);
    const head = { app, request, params: storableJson(params), query: query.value } as Omit<Call<C>, "body">;
    const refused = declaredTooLarge(contract, request) ?? (await admit?.({ ...head, ...caller }));
    if (refused) return refusalResponse(refused);
    const body = await readBody(contract, request);
    if (!body.ok) return refusalResponse(body);
    const result = await handler({ ...head, ...caller, body: body.value as BodyOf<C> });
    if (result instanceof Response) return result;
    return result.ok ? Response.json(result.value, { status: contract.status }) : refusalResponse(result);
  }

  async function serve(request: Request, context: RouteContext): Promise<Response> {
    const root = await currentApp();
    const requestId = root.newId("req");
    const app = { ...root, log: root.log.child({ requestId }) };
    const began = performance.now();
    // The route's pattern, not its address, whose query can hold an email.
    const { method, path: route } = contract;
    const about = { "http.request.method": method, "http.route": route, "request.id": requestId };
    const response = await inSpan(app, `${method} ${route}`, about, async (annotate) => {
      const answered = await answer(app, request, (await context.params) ?? {}).catch((error: unknown) =>
        errorResponse(app, error),
      );
      annotate({ "http.response.status_code": answered.status });
      return answered;
    });
    response.headers.set("x-request-id", requestId);
    if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
    const ms = performance.now() - began;
    app.services.metrics.requests.observe({ method, route, status: response.status }, ms / 1000);
    app.log.debug({ method, route, status: response.status, ms: Math.round(ms) }, "Request");
    return response;
  }

  return Object.assign(serve, { contract });
}

export function publicRoute<C extends Contract & { access: "public" }>(
  contract: C,
  handler: Handler<C, object>,
): Route {
  return route(contract, async () => ok({}), handler);
}

/** On the capture pool: a message can be saved only if its sender can be recognised. */
export async function authenticateBuyer(app: Ctx, request: Request): Promise<Result<{ buyerId: string }>> {
  const token = bearerToken(request);
  const buyerId = token === null ? null : await buyerOfToken({ ...app, db: app.captureDb }, token);
  return buyerId
    ? ok({ buyerId })
    : refuse("unauthenticated", "unauthenticated", "Send the buyer's token as a Bearer token.");
}

/** Another buyer's conversation must not show its language, or that it exists. */
const buyerWithSpeech: Authenticate<{ buyerId: string }> = async (app, request, params) => {
  const buyer = await authenticateBuyer(app, request);
  if (!buyer.ok) return buyer;
  const id = "id" in params ? storable(String(params.id)) : null;
  return ok({
    ...buyer.value,
    speech: await conversationSpeech({ ...app, db: app.captureDb }, id, buyer.value.buyerId),
  });
};

/** For a page's requests before it has a conversation. They are answered in the browser's language. */
export function visitorRoute<C extends Contract & { access: "public" }>(
  contract: C,
  handler: Handler<C, object>,
): Route {
  return route(contract, async (app, { headers }) => ok({ speech: await visitorSpeech(app, headers) }), handler);
}

export function buyerRoute<C extends Contract & { access: "buyer" }>(
  contract: C,
  handler: Handler<C, { buyerId: string }>,
  admit?: Admit<C, { buyerId: string }>,
): Route {
  return route(contract, buyerWithSpeech, handler, admit);
}

export async function authorizeStaff(
  app: Ctx,
  request: Request,
  { access: roles, beforeEnrolment }: Contract & { access: readonly Role[] },
): Promise<Result<{ staff: Staff }>> {
  const caller = await authenticateStaff(app, request);
  if (!caller) return refuse("unauthenticated", "unauthenticated", "Sign in, or send an API key as a Bearer token.");
  if (caller.mustEnrol && !beforeEnrolment)
    return refuse(
      "forbidden",
      "second_factor_required",
      "This shop requires two-factor authentication. Set it up first.",
    );
  const { staff } = caller;
  return roles.includes(staff.role)
    ? ok({ staff })
    : refuse("forbidden", "wrong_role", `This needs the role ${roles.join(" or ")}.`);
}

export function staffRoute<C extends Contract & { access: readonly Role[] }>(
  contract: C,
  handler: Handler<C, { staff: Staff }>,
): Route {
  return route(contract, (app, request) => authorizeStaff(app, request, contract), handler);
}
