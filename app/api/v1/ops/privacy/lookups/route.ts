import { findBuyersContract } from "@/lib/core/contracts/privacy";
import { ok } from "@/lib/core/result";
import { findSubjects } from "@/lib/operations/privacy/subjects";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(findBuyersContract, async ({ app, body }) =>
  ok({ items: await findSubjects(app, body.query), next: null }),
);
