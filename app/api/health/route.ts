import { healthContract } from "@/lib/core/contracts/live";
import { ok } from "@/lib/core/result";
import { isDurable, readDurability } from "@/lib/platform/db/durability";
import { STORAGE_DOWN } from "@/lib/server/http/problems";
import { publicRoute } from "@/lib/server/http/route";

export const GET = publicRoute(healthContract, async ({ app }) =>
  !app.stopping.aborted && isDurable(await readDurability(app.captureDb))
    ? ok({ status: "ok" as const })
    : STORAGE_DOWN,
);
