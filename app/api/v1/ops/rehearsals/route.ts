import { rehearseContract } from "@/lib/core/contracts/rehearsal";
import { rehearse } from "@/lib/operations/rehearsal/rehearse";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(rehearseContract, ({ app, body, request }) => rehearse(app, body, request.signal));
