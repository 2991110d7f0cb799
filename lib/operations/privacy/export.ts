import { ok, type Result } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { readBuyer } from "@/lib/identity/queries";
import { conversationsOf } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { PERSONAL_DATA } from "./registry";
import { NO_SUCH_BUYER } from "./subjects";

/** One section from each folder that holds personal data. The audit entry commits before anything is read. */
export async function exportBuyer(app: Ctx, staff: Staff, buyerId: string): Promise<Result<Record<string, unknown>>> {
  if (!(await readBuyer(app, buyerId))) return NO_SUCH_BUYER;
  await transact(app, (tx) => audit(tx, staff, "privacy.export", buyerId));
  const conversationIds = (await conversationsOf(app, buyerId)).map(({ id }) => id);
  const sections: Record<string, unknown> = { buyerId, exportedAt: app.now().toISOString() };
  for (const holder of PERSONAL_DATA) sections[holder.name] = await holder.export(app, { buyerId, conversationIds });
  return ok(sections);
}
