"use client";

import { nanoid } from "nanoid";
import { type ReactNode, useEffect } from "react";
import { useWatch } from "react-hook-form";
import { z } from "zod";
import { PromisedRefunds } from "@/components/console/refunds/promised-refunds";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { grantRefundContract, priceRefundContract } from "@/lib/core/contracts/refunds";
import { formatMoney } from "@/lib/core/money";
import { isStanding, lineUnitsSchema, unitsToShip } from "@/lib/core/vocabulary/orders";
import { claimsOn, LineUnitsPicker, unitsOf } from "./line-units";
import type { TaskProps } from "./status-dialogs";

const GRANT = grantRefundContract.body.extend({
  amountMinor: z.int().nullable(),
  lines: lineUnitsSchema.array(),
  additional: z.boolean(),
});

/** A plain amount names no item, so only staff can tell that it is not one of the other refunds over again. */
function schemaFor(leftMinor: number, hasOthers: boolean): z.ZodType<z.output<typeof GRANT>, z.input<typeof GRANT>> {
  const amountMinor = grantRefundContract.body.shape.amountMinor.unwrap().max(leftMinor);
  return GRANT.extend({ amountMinor }).refine(({ lines, additional }) => !hasOthers || lines.length > 0 || additional, {
    path: ["additional"],
    error: "Pick the items, or tick this",
  });
}

function whatHappens({ payments }: OrderDetail, alreadyPaid: boolean): string {
  const byStripe = payments[0]?.provider === "stripe";
  if (!alreadyPaid)
    return byStripe
      ? "Stripe pays it back at once. That cannot be undone."
      : "It waits under Returns until you record that it has been paid back.";
  return `For money that has gone back already, such as in cash. Nothing is sent.${byStripe ? " Refunds made in Stripe's dashboard are recorded without this." : ""}`;
}

export function RefundDialog({
  order,
  onClose,
  alreadyPaid = false,
}: TaskProps & { alreadyPaid?: boolean }): ReactNode {
  const { id, currency, unclaimedMinor } = order;
  const grant = useApiMutation(grantRefundContract);
  const others = order.refunds.filter(isStanding);
  const form = useSchemaForm(schemaFor(unclaimedMinor, others.length > 0), {
    // The form keeps its first id, so trying again after a lost answer refunds nothing twice.
    ...{ eventId: nanoid(), reason: "", alreadyPaid, additional: false },
    lines: unitsOf(order.lines, (line) => line.returnedUnrefundedQuantity),
  });
  const { control, setValue } = form;
  const lines = useWatch({ control, name: "lines" });
  const byLines = lines.length > 0;
  const price = useApi(
    priceRefundContract,
    { params: { id }, body: { lines } },
    { enabled: byLines && !grant.isPending && !grant.isSuccess },
  ).data;
  // Emptied while the next price is on its way, so that the last one cannot be sent with other items.
  useEffect(() => setValue("amountMinor", price?.amountMinor ?? null), [price, setValue]);
  const hint = [
    `${formatMoney(unclaimedMinor, currency)} is left to refund.`,
    order.lines.some((line) => unitsToShip(line) > 0 && lines.some(({ lineId }) => lineId === line.id)) &&
      "Units that have not shipped are restocked, and not sent.",
    price?.shippingMinor && `Includes ${formatMoney(price.shippingMinor, currency)} of shipping.`,
  ];

  return (
    <FormDialog
      form={form}
      onClose={onClose}
      title={alreadyPaid ? "Record a manual refund" : `Refund order ${order.number}`}
      description={whatHappens(order, alreadyPaid)}
      submitLabel={alreadyPaid ? "Record the refund" : "Refund"}
      onSubmit={({ additional: _, amountMinor, ...values }) => {
        const body = {
          ...values,
          amountMinor: amountMinor ?? undefined,
          lines: byLines ? lines : undefined,
          seenRefundIds: others.map((each) => each.id),
        };
        return grant.mutateAsync({ params: { id }, body });
      }}
    >
      <PromisedRefunds refunds={others} currency={currency}>
        {others.some(({ status }) => status !== "refunded") &&
          "To settle one of these, approve it or mark it paid back under Returns. This makes another."}
      </PromisedRefunds>
      <form.Custom name="lines" label="Items" optional>
        {(value, onChange) => (
          <LineUnitsPicker
            lines={order.lines}
            most={(line) => line.refundableQuantity}
            about={claimsOn}
            {...{ value, onChange }}
          />
        )}
      </form.Custom>
      <form.Money
        name="amountMinor"
        label="Amount"
        unit={currency}
        currency={currency}
        hint={hint.filter(Boolean).join(" ")}
      />
      {others.length > 0 && !byLines && <form.Checkbox name="additional" label="This is on top of the other refunds" />}
      <form.Text name="reason" label="Reason" hint="Only staff see this." />
      <form.Textarea name="note" label="Note to the buyer" optional rows={2} />
      {alreadyPaid && <form.Text name="reference" label="Reference" optional />}
    </FormDialog>
  );
}

export function ManualRefundDialog(props: TaskProps): ReactNode {
  return <RefundDialog {...props} alreadyPaid />;
}
