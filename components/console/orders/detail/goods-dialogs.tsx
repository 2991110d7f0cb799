"use client";

import { type ReactNode, useState } from "react";
import { textOf, trackingOf } from "@/components/console/orders/form-values";
import { DoNotShipNotice } from "@/components/console/orders/statuses";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { useApiMutation } from "@/lib/client/api/hooks";
import { receiveReturnContract, shipOrderContract } from "@/lib/core/contracts/orders";
import type { LineUnits } from "@/lib/core/vocabulary/orders";
import { LineUnitsPicker, returnableUnits } from "./line-units";
import { type TaskProps, TIMELINE_HINT } from "./status-dialogs";

export function ShipDialog({ order, onClose }: TaskProps): ReactNode {
  const ship = useApiMutation(shipOrderContract);
  const waiting = order.lines.filter((line) => line.shippedAt === null && line.droppedQuantity < line.quantity);
  const stopped = order.doNotShip.length > 0;

  async function submit(values: FormData): Promise<void> {
    const lineIds = values.getAll("line").map(String);
    if (lineIds.length === 0) throw new Error("Tick what is in this parcel.");
    const tracking = trackingOf(textOf(values, "carrier"), textOf(values, "number"), textOf(values, "url"));
    await ship.mutateAsync({
      params: { id: order.id },
      body: { lineIds, tracking, override: textOf(values, "override") },
    });
  }

  return (
    <FormDialog
      open
      danger={stopped}
      onOpenChange={onClose}
      title={`Ship order ${order.number}`}
      description="The buyer gets the carrier and the tracking link."
      submitLabel={stopped ? "Ship anyway" : "Ship"}
      onSubmit={submit}
    >
      <DoNotShipNotice stops={order.doNotShip} />
      <div className="flex flex-col items-start">
        {waiting.map(({ id, title, quantity, droppedQuantity }) => (
          <Checkbox key={id} name="line" value={id} defaultChecked label={`${quantity - droppedQuantity} × ${title}`} />
        ))}
      </div>
      <div className="grid grid-cols-2 gap-4">
        <Field label="Carrier" optional>
          <Input name="carrier" maxLength={60} />
        </Field>
        <Field label="Tracking number" optional>
          <Input name="number" maxLength={100} autoComplete="off" />
        </Field>
      </div>
      <Field label="Tracking link" optional>
        <Input name="url" type="url" maxLength={500} autoComplete="off" />
      </Field>
      {stopped && (
        <Field label="Why ship it anyway?" hint={TIMELINE_HINT}>
          <Textarea name="override" required rows={2} maxLength={500} />
        </Field>
      )}
    </FormDialog>
  );
}

export function ReturnDialog({ order, onClose }: TaskProps): ReactNode {
  const receive = useApiMutation(receiveReturnContract);
  const [lines, setLines] = useState<LineUnits[]>([]);

  async function submit(values: FormData): Promise<void> {
    if (lines.length === 0) throw new Error("Enter how many units came back.");
    await receive.mutateAsync({
      params: { id: order.id },
      body: { lines, restock: values.has("restock"), note: textOf(values, "note") },
    });
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      title="Receive a return"
      description="This moves no money. Refund separately."
      submitLabel="Receive"
      onSubmit={submit}
    >
      <LineUnitsPicker lines={order.lines} most={returnableUnits} value={lines} onChange={setLines} />
      {order.source === "own" && <Checkbox name="restock" defaultChecked label="Put them back in stock" />}
      <Field label="Note" optional hint={TIMELINE_HINT}>
        <Textarea name="note" rows={2} maxLength={500} />
      </Field>
    </FormDialog>
  );
}
