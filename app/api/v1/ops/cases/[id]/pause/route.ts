import { pauseSubjectContract } from "@/lib/core/contracts/cases";
import { pauseByStaff } from "@/lib/operations/cases/by-staff";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(pauseSubjectContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, pauseByStaff(app, id, staff, body)),
);
