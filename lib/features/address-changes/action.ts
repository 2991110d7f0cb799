import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { addressLines } from "@/lib/core/addresses/format-address";
import { ok, refuse } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import {
  approvalFacts,
  type ChangedOrder,
  changeOrder,
  type NamedOrder,
  ON_AN_ORDER,
  type OrderState,
  readActorsOrder,
  standingFacts,
  standingFor,
} from "@/lib/features/tracking";
import { storeOf } from "@/lib/stores/store-of";
import { t } from "./messages";

type Snapshot = OrderState & { previousAddress: Address | null; address: Address };

function written(address: Address): string {
  return [...addressLines(address), address.phone].filter(Boolean).join("\n");
}

function addressesOf({ previousAddress, address }: Snapshot): BoundFact[] {
  return [
    ...(previousAddress
      ? [{ id: "previous_address", label: t("label.currentAddress"), value: written(previousAddress), personal: true }]
      : []),
    { id: "address", label: t("label.newAddress"), value: written(address), personal: true },
  ];
}

export const changeAddressKind: ActionKind<NamedOrder & { address: Address }, Snapshot, ChangedOrder> = {
  ...ON_AN_ORDER,
  prefix: "address",
  async read({ app: ctx, actor }, request) {
    const found = await readActorsOrder(ctx, actor, request);
    if (!found.ok) return found;
    const { number, email, address: previousAddress } = found.value;
    // Access follows the email, so it stays the order's own.
    const address = { ...request.address, email: email ?? request.address.email };
    const standing = await standingFor(ctx, found.value, { type: "readdress", address });
    if (!standing.ok) return standing;
    if (previousAddress && written(previousAddress) === written(address))
      return refuse("conflict", "same_address", t("refusal.same_address", { number }));
    return ok({ ...standing.value, previousAddress, address });
  },
  summary: (snapshot) => ({
    title: t("summary.title", { orderNumber: snapshot.orderNumber }),
    lines: [],
    amounts: [],
    details: [
      ...withoutIds(addressesOf(snapshot)),
      {
        label: t("label.whatHappens"),
        value: storeOf(snapshot).can.has("readdress") ? t("summary.done") : t("summary.requested"),
      },
      ...withoutIds(approvalFacts(snapshot)),
    ],
    totalMinor: null,
    currency: snapshot.currency,
    confirmLabel: storeOf(snapshot).can.has("readdress") ? t("confirm.changeAddress") : t("confirm.requestChange"),
  }),
  facts: (snapshot) => [
    ...addressesOf(snapshot),
    { id: "email", label: t("label.email"), value: snapshot.address.email, personal: true },
    ...standingFacts(snapshot),
    ...approvalFacts(snapshot),
  ],
  execute: async (tx, consented) =>
    (await changeOrder(tx, consented, { type: "readdress", address: consented.snapshot.address })).outcome,
};
