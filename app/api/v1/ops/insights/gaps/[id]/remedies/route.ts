import { noteRemedyContract } from "@/lib/core/contracts/gaps";
import { noteRemedy } from "@/lib/operations/insights/by-staff";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(noteRemedyContract, ({ app, staff, params, body }) =>
  transact(app, (tx) => noteRemedy(tx, staff, params.id, body.kind)),
);
