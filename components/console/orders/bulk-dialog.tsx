"use client";

import { Banknote, PackageCheck, Truck } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { z } from "zod";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Money } from "@/components/ui/money";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { bulkOrdersContract, type OrderListItem } from "@/lib/core/contracts/orders";
import { countOf } from "@/lib/core/text";
import { trackingSchema } from "@/lib/core/vocabulary/orders";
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

/** What is left to pay, or else what the order cost. */
function amountOf({ dueMinor, totalMinor, waivedMinor }: OrderListItem): number {
  return dueMinor || totalMinor - waivedMinor;
}

const TRACKING = trackingSchema.shape;
const BATCH = z.object({ carrier: TRACKING.carrier, link: TRACKING.url, numbers: z.array(TRACKING.number) });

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
  const form = useSchemaForm(BATCH, { numbers: [] });

  async function submit({ carrier, link, numbers }: z.output<typeof BATCH>): Promise<void> {
    const items = orders.map(({ id }, index) => {
      const number = numbers[index];
      const url = link && number && link.replaceAll("{number}", encodeURIComponent(number));
      return { id, tracking: { carrier, number, url } };
    });
    onDone(await bulk.mutateAsync({ body: { action, orders: items } }));
  }

  return (
    <FormDialog
      form={form}
      size={shipping ? "lg" : "md"}
      onClose={onClose}
      title={`Mark ${countOf(orders.length, "order")} as ${state}`}
      description="Each buyer is told."
      submitLabel={label}
      onSubmit={submit}
    >
      {shipping && (
        <div className="grid gap-4 sm:grid-cols-[1fr_2fr]">
          <form.Text name="carrier" label="Carrier" optional />
          <form.Text
            name="link"
            label="Tracking link"
            type="url"
            optional
            hint="Write {number} where each order's tracking number goes."
            placeholder="https://carrier.example/track/{number}"
          />
        </div>
      )}
      <ul className="divide-y border-y">
        {orders.map((order, index) => (
          <li key={order.id} className="flex min-h-11 items-center gap-3 py-1">
            <span className="font-medium tabular-nums">{order.number}</span>
            <span className="min-w-0 flex-1 truncate text-muted">{order.name}</span>
            {!shipping && <Money minor={amountOf(order)} currency={order.currency} />}
            {shipping && <DoNotShipBadge stops={order.doNotShip} />}
            {shipping && order.doNotShip.length === 0 && (
              <form.Text
                name={`numbers.${index}`}
                label={`Tracking number of order ${order.number}`}
                hideLabel
                optional
                placeholder="Tracking number"
                onKeyDown={moveOn}
                className="w-36 sm:w-56"
              />
            )}
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
