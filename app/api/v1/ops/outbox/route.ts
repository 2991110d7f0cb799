import { listTroubledEffectsContract } from "@/lib/core/contracts/health";
import { ok } from "@/lib/core/result";
import { listTroubledEffects } from "@/lib/operations/health/troubled-effects";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listTroubledEffectsContract, async ({ app, query }) =>
  ok(await listTroubledEffects(app, query)),
);
