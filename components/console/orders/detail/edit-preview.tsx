import { clsx } from "clsx";
import type { ReactNode } from "react";
import { AmountRow } from "@/components/chat/surfaces/card";
import type { priceEditContract } from "@/lib/core/contracts/after-sale";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { formatMoney } from "@/lib/core/money";

type Price = ResponseOf<typeof priceEditContract>;

function whatFollows({ paymentMethod, currency }: OrderDetail, { dueMinor, refundMinor }: Price): string {
  if (refundMinor > 0) return `A refund of ${formatMoney(refundMinor, currency)} then waits under Returns.`;
  if (dueMinor === 0) return "Nothing is then left to pay.";
  const due = formatMoney(dueMinor, currency);
  return paymentMethod === "on_delivery" ? `${due} is then due on delivery.` : `${due} is then due before it ships.`;
}

function changeOf({ before, quantity }: Price["lines"][number]): string {
  if (before === quantity) return "";
  if (before === 0) return " (new)";
  return quantity === 0 ? " (removed)" : ` (was ${before})`;
}

/** `isStale` while the price of a later change is on its way. */
export function EditPreview({
  order,
  price,
  isStale,
}: {
  order: OrderDetail;
  price: Price;
  isStale: boolean;
}): ReactNode {
  const { currency } = order;
  return (
    <div aria-busy={isStale} className={clsx("flex flex-col gap-1 rounded-lg bg-sunken p-3", isStale && "opacity-60")}>
      {price.lines.map((line) => (
        <AmountRow
          key={`${line.title} ${line.unitMinor}`}
          label={line.title + changeOf(line)}
          quantity={line.quantity}
          amountMinor={line.quantity * line.unitMinor}
          currency={currency}
          className={line.before === line.quantity ? "text-muted" : "font-medium"}
        />
      ))}
      <hr className="my-1" />
      {price.amounts.map((row) => (
        <AmountRow key={row.label} {...row} currency={currency} className="text-muted" />
      ))}
      <AmountRow
        label={`New total (was ${formatMoney(order.totalMinor, currency)})`}
        amountMinor={price.totalMinor}
        currency={currency}
        className="font-semibold"
      />
      <p role="status">
        {price.lostCode && `The order no longer reaches the minimum for ${price.lostCode}, and loses that code. `}
        {whatFollows(order, price)}
      </p>
    </div>
  );
}
