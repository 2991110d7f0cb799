import { changeStaffContract } from "@/lib/core/contracts/staff";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { changeMember } from "@/lib/identity/staff/members";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";
import { unassignStaff } from "@/lib/support/assignment";

export const PATCH = staffRoute(changeStaffContract, ({ app, staff, params, body }) =>
  transact(app, async (tx) => {
    const changed = await changeMember(tx, staff, params.id, body);
    if (!changed.ok) return changed;
    const { id, role, status } = changed.value;
    const worksOnCases = status !== "deactivated" && SHOP_STAFF.includes(role);
    if (!worksOnCases || role !== "admin") await unassignStaff(tx, id, { heldOnly: worksOnCases });
    return changed;
  }),
);
