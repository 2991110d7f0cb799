import { auditRule, ruleApproves } from "@/lib/commerce/orders/approval-rule";
import { recordChange, withAnyOrder } from "@/lib/commerce/orders/change-order";
import { type BuyerAuthor, type Order, openStoreChanges } from "@/lib/commerce/orders/order";
import { addStoreChange } from "@/lib/commerce/orders/store-changes/submit";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { storeApprovalsSetting, storeSetting } from "@/lib/core/settings/store";
import { CAPABILITIES, type StoreKind, storeCan } from "@/lib/core/vocabulary/stores";
import type { Ctx, Tx } from "@/lib/platform/context";
import { readFreshSettings } from "@/lib/platform/settings/read";
import { notHere, whyNotNow } from "@/lib/stores/rules";
import type { ChangeRequest, Store } from "@/lib/stores/store";
import { notifyStaff } from "@/lib/support/notifications/notify";
import { inStoreTerms, type Translated } from "./translate-change";

type Plan = Translated & { needsApproval: boolean; byRule: boolean };

function whyNotBeside(order: Order, { type }: ChangeRequest): Refusal | null {
  const { number } = order;
  const clashes = openStoreChanges(order).some(
    ({ change }) => change.type === "cancel" || (change.type === type && type !== "exchange"),
  );
  if (clashes) return refuse("conflict", "already_requested", t("refusal.change_under_way", { number }));
  const isRefunding = order.refunds.some(({ status }) => status === "requested" || status === "approved");
  return type === "cancel" && isRefunding
    ? refuse("conflict", "refund_stands", t("refusal.refund_under_way", { number }))
    : null;
}

async function plan(ctx: Ctx, order: Order, request: ChangeRequest): Promise<Result<Plan>> {
  const [{ connection }, approvals] = await readFreshSettings(ctx, storeSetting, storeApprovalsSetting);
  if (connection?.access !== "granted") return refuse("unavailable", "store_away", t("refusal.store_away"));
  const refusal = storeCan(order, request.type)
    ? (whyNotNow(order, request) ?? whyNotBeside(order, request))
    : notHere(order);
  const translated = refusal ?? (await inStoreTerms(ctx, order, request, connection.key));
  if (!translated.ok) return translated;
  const { movesMinor } = translated.value;
  const isBuyers = approvals[request.type] === "buyer";
  const byRule =
    isBuyers &&
    movesMinor > 0 &&
    request.type === "cancel" &&
    (await ruleApproves(ctx, order, { amountMinor: movesMinor, reasonKind: "unwanted" }));
  return ok({ ...translated.value, byRule, needsApproval: !isBuyers || (movesMinor > 0 && !byRule) });
}

async function submit(tx: Tx, order: Order, { byRule, movesMinor, ...planned }: Plan, by: BuyerAuthor): Promise<Order> {
  const { id: changeId } = await addStoreChange(tx, order, {
    ...planned,
    actionId: by.actionId,
    conversationId: by.conversationId,
  });
  if (byRule) await auditRule(tx, order, { amountMinor: movesMinor, reasonKind: "unwanted" });
  const { id: orderId, number, source } = order;
  if (planned.needsApproval)
    await notifyStaff(tx, {
      kind: "change_to_approve",
      title: `Order ${number} has a change that waits for approval`,
      path: `/console/orders/${orderId}`,
      about: orderId,
      data: { orderId, number, source, changeId, change: planned.change.type },
    });
  return recordChange(tx, orderId, "store_change_requested", by, { changeId });
}

/** Under a lock only the copy is read. A worker reads the live order again before it writes. */
export function connectedStore(kind: StoreKind): Store {
  return {
    can: CAPABILITIES[kind],
    async terms(ctx, order, request) {
      const planned = await plan(ctx, order, request);
      return planned.ok ? ok({ atStore: { needsApproval: planned.value.needsApproval } }) : planned;
    },
    change: (ctx, orderId, request, by) =>
      withAnyOrder(ctx, orderId, async (tx, order) => {
        const planned = await plan(tx, order, request);
        return planned.ok ? ok(await submit(tx, order, planned.value, by)) : planned;
      }),
  };
}
