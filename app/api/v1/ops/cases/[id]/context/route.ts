import { readCaseContextContract } from "@/lib/core/contracts/case-detail";
import { readCaseContext } from "@/lib/operations/views/case-context";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readCaseContextContract, ({ app, params: { id } }) => readCaseContext(app, id));
