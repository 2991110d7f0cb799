"use client";

import type { ReactNode } from "react";
import { z } from "zod";
import { FormDialog, ReasonDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { recordPaymentContract } from "@/lib/core/contracts/orders";
import {
  approveRefundContract,
  confirmRefundContract,
  type RefundItem,
  rejectRefundContract,
} from "@/lib/core/contracts/refunds";
import { formatMoney } from "@/lib/core/money";
import { itemsInWords, PromisedRefunds } from "./promised-refunds";

type Props = { refund: RefundItem; onClose: () => void };

const AFTER_APPROVAL: Record<RefundItem["paidBackBy"], string> = {
  stripe: "Stripe pays it back at once. That cannot be undone.",
  staff: "It then waits until you have paid it back and marked it so.",
  store: "The store is then asked to pay it back, and the buyer is told once it has.",
  external: "It then waits until the order's own system reports it, or you mark it as paid back.",
};

export function ApproveDialog({ refund, onClose }: Props): ReactNode {
  const { id, orderId, number, currency, requestedMinor, refundableMinor, paymentToRecord } = refund;
  const approve = useApiMutation(approveRefundContract);
  const recordPayment = useApiMutation(recordPaymentContract);
  const mostMinor = paymentToRecord ? requestedMinor : Math.min(requestedMinor, refundableMinor);
  const schema = approveRefundContract.body.extend({
    amountMinor: approveRefundContract.body.shape.amountMinor.unwrap().max(mostMinor),
    collected: z.boolean().refine((ticked) => ticked || !paymentToRecord, "Only money that was paid can be refunded"),
  });
  const form = useSchemaForm(schema, { amountMinor: mostMinor, collected: false });

  async function submit({ amountMinor, note }: z.output<typeof schema>): Promise<void> {
    if (paymentToRecord) await recordPayment.mutateAsync({ params: { id: orderId }, body: { eventId: id } });
    await approve.mutateAsync({ params: { id }, body: { amountMinor, note } });
    toast.success(`${formatMoney(amountMinor, currency)} approved on order ${number}`);
  }

  const left = paymentToRecord ? "" : `, and ${formatMoney(refundableMinor, currency)} is left to refund`;
  const items = refund.lines.length > 0 ? ` for ${itemsInWords(refund.lines)}` : "";
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Approve the refund on order ${number}`}
      description={AFTER_APPROVAL[refund.paidBackBy]}
      submitLabel="Approve"
      onSubmit={submit}
    >
      <PromisedRefunds refunds={refund.otherRefunds} currency={currency} />
      <form.Textarea name="note" label="Note to the buyer" optional rows={2} />
      <form.Money
        name="amountMinor"
        label="Amount"
        unit={currency}
        currency={currency}
        hint={`${formatMoney(requestedMinor, currency)} was requested${items}${left}. Enter less to reduce it.`}
      />
      {paymentToRecord && (
        <form.Checkbox
          name="collected"
          label="The courier collected the payment"
          hint="None is on record yet. Approving records it."
        />
      )}
    </FormDialog>
  );
}

export function RejectDialog({ refund: { id, number }, onClose }: Props): ReactNode {
  const reject = useApiMutation(rejectRefundContract);
  return (
    <ReasonDialog
      schema={rejectRefundContract.body.shape.note}
      danger
      onClose={onClose}
      title={`Reject the refund on order ${number}`}
      hint="The buyer reads this."
      submitLabel="Reject"
      onSubmit={(note) => reject.mutateAsync({ params: { id }, body: { note } })}
    />
  );
}

export function PaidBackDialog({ refund: { id, amountMinor, currency, otherRefunds }, onClose }: Props): ReactNode {
  const confirm = useApiMutation(confirmRefundContract);
  const form = useSchemaForm(confirmRefundContract.body);
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Mark ${formatMoney(amountMinor, currency)} as paid back`}
      description="The buyer is told that they have been refunded, so send the money first."
      submitLabel="Mark paid back"
      onSubmit={(body) => confirm.mutateAsync({ params: { id }, body })}
    >
      <PromisedRefunds refunds={otherRefunds} currency={currency} />
      <form.Text name="reference" label="Reference" optional hint="Such as the number of the transfer." />
    </FormDialog>
  );
}
