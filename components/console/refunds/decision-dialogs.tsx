"use client";

import type { ReactNode } from "react";
import { amountOf, textOf } from "@/components/console/orders/form-values";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog, ReasonDialog } from "@/components/ui/form-dialog";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import {
  approveRefundContract,
  confirmRefundContract,
  type RefundItem,
  rejectRefundContract,
} from "@/lib/core/contracts/refunds";
import { formatMoney, toDecimal } from "@/lib/core/money";

type Props = { refund: RefundItem; onClose: () => void };

const AFTER_APPROVAL: Record<RefundItem["paidBackBy"], string> = {
  stripe: "Stripe pays it back at once. That cannot be undone.",
  staff: "It then waits until you have paid it back and marked it so.",
  external: "It then waits until the order's own system reports it, or you mark it as paid back.",
};

export function ApproveDialog({ refund, onClose }: Props): ReactNode {
  const { id, number, currency, requestedMinor, refundableMinor } = refund;
  const approve = useApiMutation(approveRefundContract);

  async function submit(values: FormData): Promise<void> {
    const body = { amountMinor: amountOf(values, currency), note: textOf(values, "note") };
    await approve.mutateAsync({ params: { id }, body });
    toast.success(`${formatMoney(body.amountMinor, currency)} approved on order ${number}`);
  }

  const hint = `${formatMoney(requestedMinor, currency)} was requested, and ${formatMoney(refundableMinor, currency)} is left to refund. Enter less to reduce it.`;
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Approve the refund on order ${number}`}
      description={AFTER_APPROVAL[refund.paidBackBy]}
      submitLabel="Approve"
      onSubmit={submit}
    >
      <Field label="Note to the buyer" optional>
        <Textarea name="note" rows={2} maxLength={500} />
      </Field>
      <Field label={`Amount (${currency})`} hint={hint}>
        <Input
          name="amount"
          inputMode="decimal"
          required
          autoComplete="off"
          defaultValue={toDecimal(Math.min(requestedMinor, refundableMinor), currency)}
        />
      </Field>
    </FormDialog>
  );
}

export function RejectDialog({ refund: { id, number }, onClose }: Props): ReactNode {
  const reject = useApiMutation(rejectRefundContract);
  return (
    <ReasonDialog
      open
      danger
      onOpenChange={onClose}
      title={`Reject the refund on order ${number}`}
      hint="The buyer reads this."
      submitLabel="Reject"
      onSubmit={(note) => reject.mutateAsync({ params: { id }, body: { note } })}
    />
  );
}

export function PaidBackDialog({ refund: { id, amountMinor, currency }, onClose }: Props): ReactNode {
  const confirm = useApiMutation(confirmRefundContract);
  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title={`Mark ${formatMoney(amountMinor, currency)} as paid back`}
      description="The buyer is told that they have been refunded, so send the money first."
      submitLabel="Mark paid back"
      onSubmit={(values) => confirm.mutateAsync({ params: { id }, body: { reference: textOf(values, "reference") } })}
    >
      <Field label="Reference" optional hint="Such as the number of the transfer.">
        <Input name="reference" maxLength={200} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
