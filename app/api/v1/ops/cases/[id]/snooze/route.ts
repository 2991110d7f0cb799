import { snoozeCaseContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { snoozeCase } from "@/lib/support/triage";

export const POST = staffRoute(snoozeCaseContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, snoozeCase(app, id, staff, body.until === null ? null : new Date(body.until))),
);
