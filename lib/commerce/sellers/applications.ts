import { eq, or } from "drizzle-orm";
import { sellerApplications } from "@/drizzle/schema/sellers";
import type { ApplicationDecision } from "@/lib/core/contracts/sellers";
import { LIMITS } from "@/lib/core/limits";
import { shopLabel } from "@/lib/core/messages/labels";
import { t as refusalText } from "@/lib/core/messages/refusals";
import { mailText as t } from "@/lib/core/messages/words";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Application } from "@/lib/core/vocabulary/sellers";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { rememberContact } from "@/lib/identity/buyers";
import { speakingTo } from "@/lib/journal/speech";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { sendMail } from "@/lib/platform/mail/send";
import { readSetting } from "@/lib/platform/settings/read";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { emailTaken, openAccount } from "./accounts";
import { readSignInEmail } from "./queries/access";
import { decidedLongAgo } from "./queries/applications";
import { signalLater } from "./tell-seller";

const IS_WAITING = eq(sellerApplications.status, "waiting");

/** Files an application for the address that this session has proven. Nothing that was typed can name another. */
export async function applyToSell(tx: Tx, actor: Actor, { business, message }: Application): Promise<Result<null>> {
  const email = present(await readSignInEmail(tx, actor), "the applicant's proven address");
  if ((await tx.db.$count(sellerApplications, IS_WAITING)) >= LIMITS.waitingSellerApplications)
    return refuse("too_large", "too_many_applications", refusalText("refusal.too_many_applications"));
  const { buyerId, conversationId } = actor;
  const id = tx.newId("application");
  const fresh = { id, email, name: business, message, buyerId, conversationId, appliedAt: tx.now() };
  const undecided = { status: "waiting", note: null, sellerId: null, decidedAt: null } as const;
  const filed = await tx.db
    .insert(sellerApplications)
    .values({ ...fresh, ...undecided })
    .onConflictDoUpdate({
      target: sellerApplications.email,
      set: { ...fresh, ...undecided },
      setWhere: or(eq(sellerApplications.status, "approved"), decidedLongAgo(tx)),
    })
    .returning({ id: sellerApplications.id });
  if (filed.length === 0) return refuse("conflict", "applied_already", refusalText("refusal.applied_already"));
  await rememberContact(tx, buyerId, { email, other: [business] });
  await notifyStaff(tx, {
    kind: "seller_request",
    title: "Someone has applied to sell",
    path: "/console/sellers?tab=applications",
    data: { applicationId: id },
  });
  publish(tx, "sellers");
  return ok(null);
}

export function decideApplication(
  ctx: Ctx,
  staff: Staff,
  id: string,
  decision: ApplicationDecision,
): Promise<Result<{ sellerId: string | null }>> {
  const thisOne = eq(sellerApplications.id, id);
  return transact(ctx, async (tx): Promise<Result<{ sellerId: string | null }>> => {
    const [application] = await tx.db.select().from(sellerApplications).where(thisOne).for("no key update");
    if (!application) return refuse("not_found", "application_not_found", "There is no such application.");
    const { email, status, conversationId } = application;
    if (status !== "waiting") return refuse("conflict", "already_decided", `That application was ${status} already.`);

    if (decision.outcome === "approved") {
      const { name = application.name, commissionPercent } = decision;
      return ok({ sellerId: await openAccount(tx, staff, { name, email, commissionPercent }) });
    }
    const { note } = decision;
    await tx.db.update(sellerApplications).set({ status: "declined", note, decidedAt: tx.now() }).where(thisOne);
    await audit(tx, staff, "seller.decline_application", id);
    await signalLater(tx, conversationId, { type: "application_decided", applicationId: id });
    const shop = await readSetting(tx, shopSetting);
    await speakingTo(tx, conversationId, () =>
      sendMail(tx, {
        to: email,
        subject: t("applicationDeclined.subject", { shop: shopLabel(shop.name) }),
        text: t("applicationDeclined.body", { note }),
      }),
    );
    publish(tx, "sellers");
    return ok({ sellerId: null });
  }).catch(emailTaken);
}

export const dropDecidedApplicationsChore: Chore = {
  name: "drop-decided-applications",
  everyMs: 3600_000,
  async run(app) {
    await app.db.delete(sellerApplications).where(decidedLongAgo(app));
  },
};
