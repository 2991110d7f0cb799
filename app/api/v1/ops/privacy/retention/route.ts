import { previewRetentionContract } from "@/lib/core/contracts/privacy";
import { ok } from "@/lib/core/result";
import { previewRetention } from "@/lib/operations/privacy/retention";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(previewRetentionContract, async ({ app, query }) =>
  ok(await previewRetention(app, query.days)),
);
