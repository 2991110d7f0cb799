import { listCasesContract, openCaseContract } from "@/lib/core/contracts/cases";
import { ok } from "@/lib/core/result";
import { openCaseByStaff } from "@/lib/operations/cases/by-staff";
import { listCases, readCaseItem } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listCasesContract, async ({ app, staff, query }) =>
  ok(await listCases(app, staff.id, query)),
);

export const POST = staffRoute(openCaseContract, async ({ app, staff, body }) => {
  const opened = await openCaseByStaff(app, staff, body);
  return opened.ok ? readCaseItem(app, opened.value) : opened;
});
