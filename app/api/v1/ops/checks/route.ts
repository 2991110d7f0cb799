import { listChecksContract, markReplyContract } from "@/lib/core/contracts/rehearsal";
import { ok } from "@/lib/core/result";
import { listChecks } from "@/lib/operations/rehearsal/checks";
import { markReply } from "@/lib/operations/rehearsal/marks";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listChecksContract, async ({ app, query }) => ok(await listChecks(app, query)));

export const POST = staffRoute(markReplyContract, ({ app, staff, body }) =>
  transact(app, (tx) => markReply(tx, staff, body)),
);
