import { type OrderReference, readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { escalationSetting, supportSetting } from "@/lib/core/settings/support";
import type { Availability } from "@/lib/core/vocabulary/cases";
import type { GoalKind } from "@/lib/core/vocabulary/goals";
import { readResumePoint } from "@/lib/engine/load";
import { tool, writeKind } from "@/lib/engine/tool";
import { rememberContact } from "@/lib/identity/buyers";
import { readSetting } from "@/lib/platform/settings/read";
import { type CaseRequest, openCase } from "@/lib/support/open-case";
import { readAvailability, readCase } from "@/lib/support/queries";
import { rateCase } from "@/lib/support/resolve";

const OFFERED_ORDERS = 3;
/** Cases that these rules open are the shop's own business until someone writes to the buyer. */
const UNANNOUNCED_RULES = ["by_staff", "reconciler"];

export const TOOLS = {
  /** What to say of a case that this turn is about to open or add to. */
  read_handoff: tool(
    async ({ app, actor, withStaff }, _: null): Promise<{ opened: boolean; team: Availability }> => ({
      opened: !withStaff.hasCase,
      team: await readAvailability(app, actor),
    }),
  ),

  read_availability: tool(({ app, actor }, _: null) => readAvailability(app, actor)),

  read_escalation_rules: tool(({ app }, _: null) => readSetting(app, escalationSetting)),

  read_case: tool(async ({ app, actor }, { caseId }: { caseId: string }) => {
    const row = await readCase(app, caseId);
    const knownToBuyer =
      row?.conversationId === actor.conversationId &&
      (row.staffRepliedAt !== null || !UNANNOUNCED_RULES.includes(row.rule));
    const { askForRating } = await readSetting(app, supportSetting);
    return { knownToBuyer, askForRating: askForRating && knownToBuyer && row?.rating === null };
  }),

  /** The buyer's own orders, by name only: it tells nothing of them, so staff having one does not stop it. */
  find_case_orders: tool(async ({ app, actor }, only: OrderReference | null) => {
    const orders = await readOwnOrders(app, actor, OFFERED_ORDERS, only ?? undefined);
    return orders.map(({ id, number }) => ({ id, number }));
  }),

  /** Whether what the buyer was doing is still there. Other kinds hold nothing that going on does not read afresh. */
  check_resume_point: tool(
    async ({ cart }, { kind }: { kind: GoalKind }): Promise<{ standing: "stands" | "cart_changed" | "gone" }> => {
      if (kind !== "checkout") return { standing: "stands" };
      const { lines } = await cart();
      if (lines.length === 0) return { standing: "gone" };
      const changed = lines.some(
        ({ sellable, stock, quantity, unitMinor, seenUnitMinor }) =>
          !sellable || (stock !== null && stock < quantity) || unitMinor !== seenUnitMinor,
      );
      return { standing: changed ? "cart_changed" : "stands" };
    },
  ),
};

/** `subject` and `concerns` must be ones that a tool has found to be the actor's own. */
type Escalation = Pick<
  CaseRequest,
  "rule" | "title" | "subject" | "concerns" | "tag" | "details" | "hold" | "priority"
>;

export const WRITES = {
  open_case: writeKind<Escalation>({
    stage(view, { hold, subject }) {
      const { held, subjects } = view.withStaff;
      view.withStaff = { hasCase: true, held: held || Boolean(hold), subjects: subjects.concat(subject ?? []) };
    },
    async apply(tx, escalation, { actor: { conversationId }, input }) {
      const resumePoint = await readResumePoint(tx, conversationId);
      return openCase(tx, { ...escalation, conversationId, resumePoint, turn: input.position });
    },
  }),

  rate_case: writeKind<{ caseId: string; rating: number }>({
    apply: (tx, { caseId, rating }, { actor }) => rateCase(tx, actor.conversationId, caseId, rating),
  }),

  remember_email: writeKind<{ email: string }>({
    apply: (tx, contact, { actor }) => rememberContact(tx, actor.buyerId, contact),
  }),
};
