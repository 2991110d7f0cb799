import { removeCheckContract } from "@/lib/core/contracts/rehearsal";
import { removeCheck } from "@/lib/operations/rehearsal/marks";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const DELETE = staffRoute(removeCheckContract, ({ app, staff, params }) =>
  transact(app, (tx) => removeCheck(tx, staff, params.id)),
);
