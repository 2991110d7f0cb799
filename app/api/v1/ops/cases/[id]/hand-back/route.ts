import { handBackContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { handBack } from "@/lib/support/subjects";

export const POST = staffRoute(handBackContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, handBack(app, id, staff, body)),
);
