import { listMailContract } from "@/lib/core/contracts/mail";
import { ok } from "@/lib/core/result";
import { listMail } from "@/lib/platform/mail/queries";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listMailContract, async ({ app, query }) => ok(await listMail(app, query)));
