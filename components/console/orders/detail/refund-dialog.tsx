"use client";

import { nanoid } from "nanoid";
import { type ReactNode, useState } from "react";
import { amountOf, textOf } from "@/components/console/orders/form-values";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { grantRefundContract, priceRefundContract } from "@/lib/core/contracts/refunds";
import { formatMoney, toDecimal } from "@/lib/core/money";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { LineUnitsPicker } from "./line-units";
import type { TaskProps } from "./status-dialogs";

function whatHappens({ payments }: OrderDetail, alreadyPaid: boolean): string {
  const byStripe = payments[0]?.provider === "stripe";
  if (!alreadyPaid)
    return byStripe
      ? "Stripe pays it back at once. That cannot be undone."
      : "It waits under Refunds until you record that it has been paid back.";
  return `For money that has gone back already, such as in cash. Nothing is sent.${byStripe ? " Refunds made in Stripe's dashboard are recorded without this." : ""}`;
}

export function RefundDialog({
  order,
  onClose,
  alreadyPaid = false,
}: TaskProps & { alreadyPaid?: boolean }): ReactNode {
  const { id, currency, refundableMinor } = order;
  const grant = useApiMutation(grantRefundContract);
  // One id for the dialog, so that trying again after a lost answer refunds nothing twice.
  const [eventId] = useState(nanoid);
  const [lines, setLines] = useState<LineUnits[]>([]);
  const [typed, setTyped] = useState<string | null>(null);
  const byLines = lines.length > 0;
  const price = useApi(priceRefundContract, { params: { id }, body: { lines } }, { enabled: byLines }).data;
  const shipping = price?.shippingMinor ? ` Includes ${formatMoney(price.shippingMinor, currency)} of shipping.` : "";
  const restocks = order.lines.some((line) => !line.shippedAt && lines.some(({ lineId }) => lineId === line.id))
    ? " Units that have not shipped are restocked, and not sent."
    : "";

  function pick(units: LineUnits[]): void {
    setLines(units);
    setTyped(null);
  }

  async function submit(values: FormData): Promise<void> {
    const [reason = "", note, reference] = ["reason", "note", "reference"].map((name) => textOf(values, name));
    const amountMinor = amountOf(values, currency);
    const body = { eventId, reason, note, reference, amountMinor, alreadyPaid, lines: byLines ? lines : undefined };
    await grant.mutateAsync({ params: { id }, body });
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={alreadyPaid ? "Record a manual refund" : `Refund order ${order.number}`}
      description={whatHappens(order, alreadyPaid)}
      submitLabel={alreadyPaid ? "Record the refund" : "Refund"}
      onSubmit={submit}
    >
      {order.refunds.some(({ status }) => status === "requested") && (
        <Notice tone="warning">A request is waiting on this order. This refund does not answer it.</Notice>
      )}
      <LineUnitsPicker lines={order.lines} most={(line) => line.refundableQuantity} value={lines} onChange={pick} />
      <Field
        label={`Amount (${currency})`}
        hint={`${formatMoney(refundableMinor, currency)} is left to refund.${restocks}${shipping}`}
      >
        <Input
          name="amount"
          inputMode="decimal"
          required
          autoComplete="off"
          value={typed ?? (price ? toDecimal(price.amountMinor, currency) : "")}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
      <Field label="Reason" hint="Only staff see this.">
        <Input name="reason" required maxLength={500} />
      </Field>
      <Field label="Note to the buyer" optional>
        <Textarea name="note" rows={2} maxLength={500} />
      </Field>
      {alreadyPaid && (
        <Field label="Reference" optional>
          <Input name="reference" maxLength={200} autoComplete="off" />
        </Field>
      )}
    </FormDialog>
  );
}

export function ManualRefundDialog(props: TaskProps): ReactNode {
  return <RefundDialog {...props} alreadyPaid />;
}
