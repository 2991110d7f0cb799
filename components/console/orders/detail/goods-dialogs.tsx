"use client";

import type { ReactNode } from "react";
import { DoNotShipNotice } from "@/components/console/orders/statuses";
import { Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { useApiMutation } from "@/lib/client/api/hooks";
import { receiveReturnContract, refuseParcelContract, shipOrderContract } from "@/lib/core/contracts/orders";
import { formatMoney } from "@/lib/core/money";
import { lineUnitsSchema, unitsOut, unitsToShip } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { claimsOn, type Line, LineUnitsPicker, unitsOf } from "./line-units";
import { type TaskProps, TIMELINE_HINT } from "./status-dialogs";

const SHIPMENT = shipOrderContract.body.extend({
  lines: lineUnitsSchema.array().min(1, "Enter what is in this parcel"),
});
const OVERRIDDEN = SHIPMENT.refine(({ override }) => override, { path: ["override"], error: "Give a reason" });
const RETURN = receiveReturnContract.body.extend({ lines: lineUnitsSchema.array().min(1, "Enter how many came back") });

export function ShipDialog({ order, onClose }: TaskProps): ReactNode {
  const ship = useApiMutation(shipOrderContract);
  const stopped = order.doNotShip.length > 0;
  const form = useSchemaForm(stopped ? OVERRIDDEN : SHIPMENT, { lines: unitsOf(order.lines, unitsToShip) });
  return (
    <FormDialog
      form={form}
      danger={stopped}
      onClose={onClose}
      title={`Ship order ${order.number}`}
      description="The buyer gets the carrier and the tracking link. What you leave out waits for another parcel."
      submitLabel={stopped ? "Ship anyway" : "Ship"}
      onSubmit={(body) => ship.mutateAsync({ params: { id: order.id }, body })}
    >
      <DoNotShipNotice stops={order.doNotShip} />
      <form.Custom name="lines" label="In this parcel">
        {(value, onChange) => <LineUnitsPicker lines={order.lines} most={unitsToShip} {...{ value, onChange }} />}
      </form.Custom>
      <div className="grid gap-4 sm:grid-cols-2">
        <form.Text name="tracking.carrier" label="Carrier" optional />
        <form.Text name="tracking.number" label="Tracking number" optional />
      </div>
      <form.Text name="tracking.url" label="Tracking link" type="url" optional />
      {stopped && <form.Textarea name="override" label="Why ship it anyway?" hint={TIMELINE_HINT} rows={2} />}
    </FormDialog>
  );
}

/** The units that a refund or an exchange covers and that are still with the buyer. */
function unitsExpected({ exchanges }: TaskProps["order"], line: Line): number {
  const wantsBack = exchanges.some(({ status, sendBack }) => sendBack && status !== "rejected");
  const covered =
    line.requestedQuantity + line.approvedQuantity + line.refundedQuantity + (wantsBack ? line.exchangedQuantity : 0);
  return Math.min(unitsOut(line), covered - line.droppedQuantity - line.returnedQuantity);
}

export function ReturnDialog({ order, onClose }: TaskProps): ReactNode {
  const receive = useApiMutation(receiveReturnContract);
  const restock = storeCan(order, "fulfil");
  const form = useSchemaForm(RETURN, { lines: unitsOf(order.lines, (line) => unitsExpected(order, line)), restock });
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title="Receive a return"
      description="This moves no money. Refund separately."
      submitLabel="Receive"
      onSubmit={(body) => receive.mutateAsync({ params: { id: order.id }, body })}
    >
      <form.Custom name="lines" label="What came back">
        {(value, onChange) => (
          <LineUnitsPicker lines={order.lines} most={unitsOut} about={claimsOn} {...{ value, onChange }} />
        )}
      </form.Custom>
      {restock && <form.Checkbox name="restock" label="Put them back in stock" />}
      <form.Textarea name="note" label="Note" optional hint={TIMELINE_HINT} rows={2} />
    </FormDialog>
  );
}

export function RefusalDialog({ order, onClose }: TaskProps): ReactNode {
  const refuse = useApiMutation(refuseParcelContract);
  const out = order.parcels.filter(({ refused }) => !refused);
  const form = useSchemaForm(refuseParcelContract.body, { parcel: out.at(-1)?.number, restock: true });
  const options = out.map(({ number, tracking, dueMinor }) => ({
    value: String(number),
    label: [`Parcel ${number}`, tracking.carrier, formatMoney(dueMinor, order.currency)].filter(Boolean).join(" · "),
  }));
  return (
    <FormDialog
      form={form}
      danger
      onClose={onClose}
      title="Record a refused parcel"
      description={`For a parcel that came back unpaid. ${
        out.length > 1 ? "What was due on it is no longer owed." : "The order is cancelled, and the buyer is told."
      }`}
      submitLabel="Record the refusal"
      onSubmit={(body) => refuse.mutateAsync({ params: { id: order.id }, body })}
    >
      {out.length > 1 && (
        <form.Custom name="parcel" label="Which parcel">
          {(number, onChange) => (
            <Select
              aria-label="Parcel"
              options={options}
              value={number}
              onChange={({ target }) => onChange(Number(target.value))}
            />
          )}
        </form.Custom>
      )}
      <form.Checkbox name="restock" label="Put its contents back in stock" />
      <form.Textarea name="note" label="Note" optional hint={TIMELINE_HINT} rows={2} />
    </FormDialog>
  );
}
