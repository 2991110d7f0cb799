import { tool } from "@/lib/assistant/tools/tool";
import { ok, type Result, refuse } from "@/lib/core/result";
import { escalationSetting } from "@/lib/core/settings/support";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import { readSetting } from "@/lib/platform/settings/read";
import { readAvailability } from "@/lib/support/queries";
import { checkResumePoint } from "./check-resume-point";
import { findCaseOrders } from "./find-case-orders";
import { openCase } from "./open-case";
import { readCase } from "./read-case";

export const SUPPORT_TOOLS = {
  open_case: openCase,
  read_case: readCase,
  find_case_orders: findCaseOrders,
  check_resume_point: checkResumePoint,
  read_escalation_rules: tool(({ tx }, _: null) => readSetting(tx, escalationSetting)),
  read_availability: tool(({ tx, actor }, _: null) => readAvailability(tx, actor)),
  rate_case: tool(({ grants }, { caseId, rating }: { caseId: string; rating: number }) =>
    grants.support.rate(caseId, rating),
  ),
  remember_email: tool(async ({ grants }, { email }: { email: string }): Promise<Result<null>> => {
    const parsed = emailSchema.safeParse(email);
    if (!parsed.success) return refuse("invalid", "invalid_email", "That is not an email address.");
    await grants.support.rememberEmail(parsed.data);
    return ok(null);
  }),
};
