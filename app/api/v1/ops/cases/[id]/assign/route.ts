import { assignCaseContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { assignCase } from "@/lib/support/assignment";

export const POST = staffRoute(assignCaseContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, assignCase(app, id, staff, body.assigneeId)),
);
