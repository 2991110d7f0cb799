import { dismissGapContract, readGapContract } from "@/lib/core/contracts/gaps";
import { setDismissed } from "@/lib/operations/insights/by-staff";
import { readGap } from "@/lib/operations/insights/read-gaps";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readGapContract, ({ app, params }) => readGap(app, params.id));

export const PATCH = staffRoute(dismissGapContract, ({ app, staff, params, body }) =>
  transact(app, (tx) => setDismissed(tx, staff, params.id, body.dismissed)),
);
