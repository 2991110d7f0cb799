import { releaseHoldContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { releaseHold } from "@/lib/support/holds";

export const POST = staffRoute(releaseHoldContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, releaseHold(app, id, staff, body.reason)),
);
