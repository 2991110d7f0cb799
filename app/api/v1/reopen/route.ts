import { reopenContract } from "@/lib/core/contracts/reopen";
import { visitorRoute } from "@/lib/server/http/route";
import { reopen } from "@/lib/support/reopen";

export const POST = visitorRoute(reopenContract, ({ app, body }) => reopen(app, body.link, body.code));
