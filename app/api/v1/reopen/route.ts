import { reopenContract } from "@/lib/core/contracts/reopen";
import { publicRoute } from "@/lib/server/http/route";
import { reopen } from "@/lib/support/reopen";

export const POST = publicRoute(reopenContract, ({ app, body }) => reopen(app, body.link, body.code));
