import { readCaseContract } from "@/lib/core/contracts/case-detail";
import { triageCaseContract } from "@/lib/core/contracts/cases";
import { readCaseDetail } from "@/lib/operations/views/case-detail";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { triageCase } from "@/lib/support/triage";

export const GET = staffRoute(readCaseContract, ({ app, params: { id } }) => readCaseDetail(app, id));

export const PATCH = staffRoute(triageCaseContract, ({ app, body, params: { id } }) =>
  caseAfter(app, id, triageCase(app, id, body)),
);
