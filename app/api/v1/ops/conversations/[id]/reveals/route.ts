import { revealContract } from "@/lib/core/contracts/traces";
import { reveal } from "@/lib/operations/trace/read-trace";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(revealContract, ({ app, staff, params, body }) => reveal(app, staff, params.id, body));
