"use client";

import { nanoid } from "nanoid";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { differenceInWords, SEND_BACK } from "@/components/console/refunds/exchange-words";
import { errorMessage } from "@/components/ui/error-message";
import { FieldGroup } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { grantExchangeContract, priceExchangeContract } from "@/lib/core/contracts/after-sale";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { type Swap, swapSchema } from "@/lib/core/vocabulary/returns";
import { claimsOn, type Line, LineUnitsPicker } from "./line-units";
import type { TaskProps } from "./status-dialogs";
import { VariantSelect } from "./variant-pickers";

const GRANT = grantExchangeContract.body.extend({ lines: swapSchema.array().min(1, "Enter how many to exchange") });

function marksOn(line: Line): string {
  return [line.finalSale && "Final sale", claimsOn(line)].filter(Boolean).join(" · ");
}

type ReplacementsProps = { order: OrderDetail; swaps: Swap[]; onChange: (swaps: Swap[]) => void };

function Replacements({ order, swaps, onChange }: ReplacementsProps): ReactNode {
  return order.lines.map((line) => {
    const swap = swaps.find(({ lineId }) => lineId === line.id);
    if (!swap) return null;
    return (
      <div key={line.id} className="flex items-center gap-2">
        <span className="whitespace-nowrap text-muted tabular-nums">{swap.quantity} ×</span>
        <VariantSelect
          order={order}
          line={line}
          ownLabel={`${line.title}, the same again`}
          value={swap.variantId}
          onChange={(variantId) => onChange(swaps.map((each) => (each === swap ? { ...swap, variantId } : each)))}
        />
      </div>
    );
  });
}

export function ExchangeDialog({ order, onClose }: TaskProps): ReactNode {
  const params = { id: order.id };
  const grant = useApiMutation(grantExchangeContract);
  // The form keeps its first id, so trying again after a lost answer exchanges nothing twice.
  const form = useSchemaForm(GRANT, { eventId: nanoid(), lines: [], reason: "", sendBack: true });
  const lines = useWatch({ control: form.control, name: "lines" });
  const price = useApi(
    priceExchangeContract,
    { params, body: { lines } },
    { enabled: lines.length > 0 && !grant.isPending && !grant.isSuccess },
  );
  const difference = price.data && `${differenceInWords(price.data.differenceMinor, order.currency)}.`;
  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={`Exchange or replace on order ${order.number}`}
      description="It starts approved, and waits under Returns until you ship it. The buyer is told."
      submitLabel="Start the exchange"
      onSubmit={(body) => grant.mutateAsync({ params, body })}
    >
      <form.Custom name="lines" label="Items">
        {(swaps, onChange) => (
          <LineUnitsPicker
            lines={order.lines}
            most={(line) => line.exchangeableQuantity}
            about={marksOn}
            value={swaps}
            onChange={(units) =>
              onChange(units.map((unit) => ({ ...swaps.find(({ lineId }) => lineId === unit.lineId), ...unit })))
            }
          />
        )}
      </form.Custom>
      {lines.length > 0 && (
        <FieldGroup label="What they get">
          <Replacements order={order} swaps={lines} onChange={(swaps) => form.setValue("lines", swaps)} />
          {price.error ? (
            <Notice tone="warning">{errorMessage(price.error)}</Notice>
          ) : (
            <p role="status" className="text-muted">
              {difference ?? "Working out the difference…"}
            </p>
          )}
        </FieldGroup>
      )}
      <form.Text name="reason" label="Reason" hint="Only staff see this." />
      <form.Textarea name="note" label="Note to the buyer" optional rows={2} />
      <form.Checkbox name="sendBack" {...SEND_BACK} />
    </FormDialog>
  );
}
