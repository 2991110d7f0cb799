import { claimCaseContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { claimCase } from "@/lib/support/assignment";

export const POST = staffRoute(claimCaseContract, ({ app, staff, params: { id } }) =>
  caseAfter(app, id, claimCase(app, id, staff)),
);
