import { inviteStaffContract, listStaffContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { listMembers } from "@/lib/identity/staff/members";
import { inviteStaff } from "@/lib/identity/staff/password-links";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listStaffContract, async ({ app, query }) => ok(await listMembers(app, query)));

export const POST = staffRoute(inviteStaffContract, ({ app, staff, body }) => inviteStaff(app, staff, body));
