import { findSessionsContract } from "@/lib/core/contracts/traces";
import { ok } from "@/lib/core/result";
import { findSessions } from "@/lib/operations/trace/find-sessions";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(findSessionsContract, async ({ app, staff, body }) =>
  ok({ items: await findSessions(app, staff, body.query), next: null }),
);
