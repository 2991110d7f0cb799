import { incidentSetting } from "@/lib/core/settings/assistant";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** With the incident switch on, nothing at all is sent to the model: no shadow run and no summary either. */
export async function mayAskModel(ctx: Ctx): Promise<boolean> {
  return ctx.env.MODEL_PROVIDER !== undefined && !(await readSetting(ctx, incidentSetting)).forceLocalInterpreter;
}
