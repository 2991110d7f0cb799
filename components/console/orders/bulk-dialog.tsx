"use client";

import { Banknote, PackageCheck, Truck } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Money } from "@/components/ui/money";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { bulkOrdersContract, type OrderListItem } from "@/lib/core/contracts/orders";
import { countOf } from "@/lib/core/text";
import { textOf, trackingOf } from "./form-values";
import { DoNotShipBadge } from "./statuses";

export const BULK_ACTIONS = {
  ship: { label: "Ship", state: "shipped", icon: Truck },
  deliver: { label: "Mark delivered", state: "delivered", icon: PackageCheck },
  record_payment: { label: "Record payment", state: "paid", icon: Banknote },
};
export type BulkAction = keyof typeof BULK_ACTIONS;

/** A barcode scanner ends each number with Enter, which must go to the next order and not ship them all. */
function moveOn(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const inputs = [...(event.currentTarget.closest("ul")?.querySelectorAll("input") ?? [])];
  inputs[inputs.indexOf(event.currentTarget) + 1]?.focus();
}

function TrackingNumber({ order: { id, number, doNotShip } }: { order: OrderListItem }): ReactNode {
  if (doNotShip.length > 0) return <DoNotShipBadge stops={doNotShip} />;
  return (
    <Input
      name={id}
      aria-label={`Tracking number of order ${number}`}
      placeholder="Tracking number"
      maxLength={100}
      onKeyDown={moveOn}
      className="w-36 sm:w-56"
    />
  );
}

type BulkDialogProps = {
  action: BulkAction;
  orders: OrderListItem[];
  onDone: (outcome: ResponseOf<typeof bulkOrdersContract>) => void;
  onClose: () => void;
};

export function BulkDialog({ action, orders, onDone, onClose }: BulkDialogProps): ReactNode {
  const bulk = useApiMutation(bulkOrdersContract);
  const { label, state } = BULK_ACTIONS[action];
  const shipping = action === "ship";

  async function submit(values: FormData): Promise<void> {
    const link = textOf(values, "link");
    const items = orders.map(({ id }) => {
      const number = textOf(values, id);
      const url = link && number && link.replaceAll("{number}", encodeURIComponent(number));
      return { id, tracking: trackingOf(textOf(values, "carrier"), number, url) };
    });
    onDone(await bulk.mutateAsync({ body: { action, orders: items } }));
  }

  return (
    <FormDialog
      open
      size={shipping ? "lg" : "md"}
      onOpenChange={onClose}
      title={`Mark ${countOf(orders.length, "order")} as ${state}`}
      description="Each buyer is told."
      submitLabel={label}
      onSubmit={submit}
    >
      {shipping && (
        <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
          <Field label="Carrier" optional>
            <Input name="carrier" maxLength={60} />
          </Field>
          <Field label="Tracking link" optional hint="Write {number} where each order's tracking number goes.">
            <Input name="link" type="url" maxLength={180} placeholder="https://carrier.example/track/{number}" />
          </Field>
        </div>
      )}
      <ul className="divide-y border-y">
        {orders.map((order) => (
          <li key={order.id} className="flex min-h-11 items-center gap-3 py-1">
            <span className="font-medium tabular-nums">{order.number}</span>
            <span className="min-w-0 flex-1 truncate text-muted">{order.name}</span>
            {shipping ? <TrackingNumber order={order} /> : <Money minor={order.totalMinor} currency={order.currency} />}
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
