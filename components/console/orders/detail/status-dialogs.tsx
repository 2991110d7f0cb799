"use client";

import { nanoid } from "nanoid";
import type { ReactNode } from "react";
import { ConfirmDialog, FormDialog, ReasonDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import {
  acceptOrderContract,
  cancelOrderContract,
  declineRequestContract,
  deliverOrderContract,
  recordPaymentContract,
} from "@/lib/core/contracts/orders";
import { formatMoney } from "@/lib/core/money";
import { storeCan } from "@/lib/core/vocabulary/stores";

export type TaskProps = { order: OrderDetail; onClose: () => void };

export const TIMELINE_HINT = "Kept on the order's timeline with your name.";

export function AcceptDialog({ order: { id, number }, onClose }: TaskProps): ReactNode {
  const accept = useApiMutation(acceptOrderContract);
  return (
    <ConfirmDialog
      onClose={onClose}
      title={`Accept order ${number}`}
      description="Its stock is taken, and the buyer is told."
      submitLabel="Accept"
      onSubmit={() => accept.mutateAsync({ params: { id } })}
    />
  );
}

export function DeliverDialog({ order: { id, number }, onClose }: TaskProps): ReactNode {
  const deliver = useApiMutation(deliverOrderContract);
  return (
    <ConfirmDialog
      onClose={onClose}
      title={`Mark order ${number} as delivered`}
      description="The buyer is told, and the return window starts."
      submitLabel="Mark delivered"
      onSubmit={() => deliver.mutateAsync({ params: { id } })}
    />
  );
}

export function PaymentDialog({ order, onClose }: TaskProps): ReactNode {
  const record = useApiMutation(recordPaymentContract);
  // The form keeps its first id, so trying again after a lost answer records nothing twice.
  const form = useSchemaForm(recordPaymentContract.body, { eventId: nanoid() });
  const total = formatMoney(order.askedMinor, order.currency);
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Record payment of order ${order.number}`}
      description={
        order.status === "cancelled"
          ? "The order is cancelled, so this money waits under Returns as a refund."
          : `Do this once you have received ${total}.`
      }
      submitLabel={`Record ${total}`}
      onSubmit={(body) => record.mutateAsync({ params: { id: order.id }, body })}
    >
      <form.Text name="reference" label="Reference" optional hint="Such as the number of the transfer." />
    </FormDialog>
  );
}

function whatCancellingDoes({ source, refundableMinor, currency }: OrderDetail): string {
  if (!storeCan({ source }, "cancel"))
    return "The buyer is told that it is done, so cancel it in its own system first.";
  const money =
    refundableMinor > 0 ? ` The ${formatMoney(refundableMinor, currency)} that was paid waits under Returns.` : "";
  return `Its stock goes back, and the buyer is told.${money}`;
}

export function CancelDialog({ order, onClose }: TaskProps): ReactNode {
  const cancel = useApiMutation(cancelOrderContract);
  return (
    <ReasonDialog
      schema={cancelOrderContract.body.shape.note}
      danger
      onClose={onClose}
      title={`Cancel order ${order.number}`}
      description={whatCancellingDoes(order)}
      hint={TIMELINE_HINT}
      closeLabel="Keep it"
      submitLabel="Cancel the order"
      onSubmit={(note) => cancel.mutateAsync({ params: { id: order.id }, body: { note } })}
    />
  );
}

export function DeclineDialog({ order: { id }, onClose }: TaskProps): ReactNode {
  const decline = useApiMutation(declineRequestContract);
  return (
    <ReasonDialog
      schema={declineRequestContract.body.shape.note}
      onClose={onClose}
      title="Decline the request"
      description="The buyer is told that the order stays as it is."
      hint={TIMELINE_HINT}
      submitLabel="Decline"
      onSubmit={(note) => decline.mutateAsync({ params: { id }, body: { note } })}
    />
  );
}
