import { STATUS_CODES } from "node:http";
import type { Problem } from "@/lib/core/contracts/contract";
import { errorsText } from "@/lib/core/messages/words";
import { type Refusal, type RefusalKind, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { isOutOfRange, isStorageTrouble } from "@/lib/platform/db/errors";

const STATUS: Record<RefusalKind, number> = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  rate_limited: 429,
  unavailable: 503,
};

export const STORAGE_DOWN: Refusal = Object.assign(
  refuse("unavailable", "storage_unavailable", () => errorsText("storageDown")),
  { retryAfterSeconds: 2 },
);

function problem(
  status: number,
  fields: Pick<Problem, "code" | "detail" | "errors">,
  headers: Record<string, string> = {},
): Response {
  const body: Problem = { type: "about:blank", title: STATUS_CODES[status] ?? "Error", status, ...fields };
  return Response.json(body, { status, headers: { "content-type": "application/problem+json", ...headers } });
}

export function refusalResponse({ kind, code, message, retryAfterSeconds, errors }: Refusal): Response {
  return problem(
    STATUS[kind],
    { code, detail: message, errors },
    {
      ...(retryAfterSeconds !== undefined && { "retry-after": String(retryAfterSeconds) }),
      ...(kind === "unauthenticated" && { "www-authenticate": "Bearer" }),
    },
  );
}

export function errorResponse(ctx: Ctx, error: unknown): Response {
  if (error instanceof Error && error.name === "BadCursor")
    return refusalResponse(refuse("malformed", "bad_cursor", error.message));
  if (isStorageTrouble(error)) {
    ctx.log.warn({ error }, "Storage is unavailable");
    return refusalResponse(STORAGE_DOWN);
  }
  ctx.log.error({ error }, "A request failed");
  // Logged all the same, since some contract should have refused it and named the field.
  if (isOutOfRange(error))
    return refusalResponse(refuse("malformed", "out_of_range", "A number or a date is out of range."));
  return problem(500, { code: "internal_error", detail: errorsText("internalError") });
}
