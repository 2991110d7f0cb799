"use client";

import type { ReactNode } from "react";
import { FormDialog, ReasonDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { useApiMutation } from "@/lib/client/api/hooks";
import {
  approveExchangeContract,
  type ExchangeItem,
  receiveExchangeContract,
  rejectExchangeContract,
  shipExchangeContract,
} from "@/lib/core/contracts/after-sale";
import { formatMoney } from "@/lib/core/money";
import { differenceInWords, SEND_BACK, swapsInWords } from "./exchange-words";
import { itemsInWords } from "./promised-refunds";

type Props = { exchange: ExchangeItem; onClose: () => void };

export function ApproveExchangeDialog({ exchange, onClose }: Props): ReactNode {
  const { id, number, differenceMinor, currency, heldUntil } = exchange;
  const approve = useApiMutation(approveExchangeContract);
  const form = useSchemaForm(approveExchangeContract.body, { sendBack: true });
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Approve the exchange on order ${number}`}
      description={`${swapsInWords(exchange)}. ${differenceInWords(differenceMinor, currency)}.`}
      submitLabel="Approve"
      onSubmit={(body) => approve.mutateAsync({ params: { id }, body })}
    >
      {!heldUntil && (
        <Notice tone="warning">The hold ran out. Approving takes the replacement from stock, if any is left.</Notice>
      )}
      <form.Textarea name="note" label="Note to the buyer" optional rows={2} />
      <form.Checkbox name="sendBack" {...SEND_BACK} />
    </FormDialog>
  );
}

export function RejectExchangeDialog({ exchange: { id, number, status }, onClose }: Props): ReactNode {
  const reject = useApiMutation(rejectExchangeContract);
  const goods = status === "received" ? " The buyer's goods are with you, so refund them or send them back." : "";
  return (
    <ReasonDialog
      schema={rejectExchangeContract.body.shape.note}
      danger
      onClose={onClose}
      title={`Reject the exchange on order ${number}`}
      description={`The replacement is no longer held, and any difference that was paid joins this queue as a refund.${goods}`}
      hint="The buyer reads this."
      submitLabel="Reject"
      onSubmit={(note) => reject.mutateAsync({ params: { id }, body: { note } })}
    />
  );
}

export function ReceiveExchangeDialog({ exchange: { id, number, lines, reasonKind }, onClose }: Props): ReactNode {
  const receive = useApiMutation(receiveExchangeContract);
  const form = useSchemaForm(receiveExchangeContract.body, { restock: reasonKind !== "faulty" });
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Receive the goods of order ${number}`}
      description={`Do this once you have ${itemsInWords(lines.map(({ quantity, from: title }) => ({ quantity, title })))}.`}
      submitLabel="Receive"
      onSubmit={(body) => receive.mutateAsync({ params: { id }, body })}
    >
      <form.Checkbox name="restock" label="Put them back in stock" />
    </FormDialog>
  );
}

const OVERRIDDEN = shipExchangeContract.body.refine(({ override }) => override, {
  path: ["override"],
  error: "Give a reason",
});

export function ShipExchangeDialog({ exchange, onClose }: Props): ReactNode {
  const { id, number, status, lines, stop, sendBack, collectMinor, currency } = exchange;
  const ship = useApiMutation(shipExchangeContract);
  const stopped = stop?.code === "do_not_ship";
  const form = useSchemaForm(stopped ? OVERRIDDEN : shipExchangeContract.body);
  const goods = itemsInWords(lines.map(({ quantity, to: title }) => ({ quantity, title })));
  return (
    <FormDialog
      form={form}
      danger={stopped}
      onClose={onClose}
      title={`Ship the replacement for order ${number}`}
      description={`Send ${goods}. The buyer gets the carrier and the tracking link.`}
      submitLabel={stopped ? "Ship anyway" : "Ship"}
      onSubmit={(body) => ship.mutateAsync({ params: { id }, body })}
    >
      {stop && <Notice tone="danger" title={stop.message} />}
      {status === "approved" && sendBack && (
        <Notice tone="warning" title="The goods have not come back yet">
          If you ship now, record them later with “Receive a return” on the order's page.
        </Notice>
      )}
      {collectMinor > 0 && <Notice title={`Have the courier collect ${formatMoney(collectMinor, currency)}`} />}
      <div className="grid gap-4 sm:grid-cols-2">
        <form.Text name="tracking.carrier" label="Carrier" optional />
        <form.Text name="tracking.number" label="Tracking number" optional />
      </div>
      <form.Text name="tracking.url" label="Tracking link" type="url" optional />
      {stopped && (
        <form.Textarea
          name="override"
          label="Why ship it anyway?"
          hint="Kept on the order's timeline with your name."
          rows={2}
        />
      )}
    </FormDialog>
  );
}
