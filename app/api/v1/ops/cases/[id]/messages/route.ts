import { writeOnCaseContract } from "@/lib/core/contracts/cases";
import { staffRoute } from "@/lib/server/http/route";
import { writeOnCase } from "@/lib/support/write-on-case";

export const POST = staffRoute(writeOnCaseContract, ({ app, staff, body, params: { id } }) =>
  writeOnCase(app, id, staff, body),
);
