import { ok, type Result } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { reasonForAudit } from "@/lib/identity/audit-reason";
import { namedBuyer } from "@/lib/identity/pseudonym";
import { readBuyer } from "@/lib/identity/queries";
import type { Tx } from "@/lib/platform/context";
import { NO_SUCH_BUYER } from "./subjects";

/** What the inbox calls the buyer. It is told only once its audit entry has committed. */
export async function revealName(
  tx: Tx,
  staff: Staff,
  buyerId: string,
  reason: string,
): Promise<Result<{ name: string | null }>> {
  const buyer = await readBuyer(tx, buyerId);
  if (!buyer) return NO_SUCH_BUYER;
  await audit(tx, staff, "privacy.reveal_name", buyerId, {
    pseudonym: namedBuyer(buyerId).label,
    reason: await reasonForAudit(tx, buyerId, reason),
  });
  return ok({ name: buyer.name ?? buyer.email ?? buyer.phone });
}
