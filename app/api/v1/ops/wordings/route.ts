import { listWordingsContract, saveWordingContract } from "@/lib/core/contracts/wordings";
import { changeWording } from "@/lib/operations/wordings/change";
import { listMessages } from "@/lib/operations/wordings/messages";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listWordingsContract, ({ app, query }) => listMessages(app, query));

export const PUT = staffRoute(saveWordingContract, ({ app, staff, body }) => changeWording(app, staff, body));
