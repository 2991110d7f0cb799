import { listOpenDutiesContract } from "@/lib/core/contracts/privacy";
import { ok } from "@/lib/core/result";
import { listOpenDuties } from "@/lib/operations/privacy/subjects";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listOpenDutiesContract, async ({ app }) =>
  ok({ items: await listOpenDuties(app), next: null }),
);
