import { resetWordingContract } from "@/lib/core/contracts/wordings";
import { changeWording } from "@/lib/operations/wordings/change";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(resetWordingContract, ({ app, staff, body }) =>
  changeWording(app, staff, { ...body, text: null }),
);
