import { resolveCaseContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { resolveCase } from "@/lib/support/resolve";

export const POST = staffRoute(resolveCaseContract, ({ app, staff, params: { id } }) =>
  caseAfter(app, id, resolveCase(app, id, staff)),
);
