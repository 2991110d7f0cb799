import { readThreadContract } from "@/lib/core/contracts/case-detail";
import { readThread } from "@/lib/operations/views/case-detail";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(readThreadContract, ({ app, query, params: { id } }) => readThread(app, id, query));
