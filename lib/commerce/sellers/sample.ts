import { eq } from "drizzle-orm";
import { productDrafts, sellers } from "@/drizzle/schema/sellers";
import type { Business } from "@/lib/core/vocabulary/sellers";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";

const SAMPLE_SELLER_EMAIL = "seller@example.com";

const BUSINESS: Business = {
  legalName: "Juniper Studio LLC",
  registration: "00-0000000",
  address: "8 Kiln Yard, Portland, OR 97205, United States",
  account: "Sample Bank 0000 1234",
};

/** A verified seller with a lamp draft that still needs its price. Does nothing if the email is taken. */
export function addSampleSeller(ctx: Ctx): Promise<void> {
  return transact(ctx, async (tx) => {
    const now = tx.now();
    const [seller] = await tx.db
      .insert(sellers)
      .values({
        ...{ id: tx.newId("seller"), name: "Juniper Studio", email: SAMPLE_SELLER_EMAIL, sample: true },
        ...{ verification: "verified", answers: BUSINESS, business: BUSINESS, submittedAt: now },
        commissionBasisPoints: 1000,
        createdAt: now,
      })
      .onConflictDoNothing()
      .returning();
    if (!seller) return;
    const lamp = { name: "lamp", title: "Stoneware Table Lamp" };
    await tx.db.insert(productDrafts).values({ ...lamp, id: tx.newId("draft"), sellerId: seller.id, updatedAt: now });
    publish(tx, "sellers");
  });
}

/** With their drafts, ledger and payouts. What they published is marked as sample, and goes with the sample catalogue. */
export function removeSampleSeller(ctx: Ctx): Promise<void> {
  return transact(ctx, async (tx) => {
    await tx.db.delete(sellers).where(eq(sellers.sample, true));
    publish(tx, "sellers");
  });
}
