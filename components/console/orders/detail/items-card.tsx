import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Money } from "@/components/ui/money";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { amountRows, includedTax } from "@/lib/core/vocabulary/quotes";
import { claimsOn, type Line } from "./line-units";

function Item({ line, order }: { line: Line; order: OrderDetail }): ReactNode {
  const { title, sku, quantity, unitMinor, droppedQuantity, returnedQuantity, shippedQuantity } = line;
  return (
    <li className="flex items-baseline gap-4 px-4 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="font-medium">{title}</p>
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-faint text-xs">
          {sku && <span>{sku}</span>}
          {line.finalSale && <Badge>Final sale</Badge>}
          {shippedQuantity > 0 && order.status === "partly_shipped" && (
            <Badge tone="accent">{shippedQuantity} shipped</Badge>
          )}
          {claimsOn(line) && <Badge tone="warning">{claimsOn(line)}</Badge>}
          {droppedQuantity > 0 && <Badge>{droppedQuantity} not to be sent</Badge>}
          {returnedQuantity > 0 && <Badge>{returnedQuantity} returned</Badge>}
        </p>
      </div>
      <span className="whitespace-nowrap text-muted tabular-nums">
        {quantity} × <Money minor={unitMinor} currency={order.currency} />
      </span>
      <Money minor={quantity * unitMinor} currency={order.currency} className="min-w-16 text-right" />
    </li>
  );
}

export function ItemsCard({ order }: { order: OrderDetail }): ReactNode {
  const row = (label: string, value: ReactNode, className = "text-muted"): ReactNode => (
    <div key={label} className={`flex justify-between gap-4 tabular-nums ${className}`}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  const money = (minor: number): ReactNode => <Money minor={minor} currency={order.currency} />;
  return (
    <Card title="Items" flush>
      <ul className="divide-y">
        {order.lines.map((line) => (
          <Item key={line.id} line={line} order={order} />
        ))}
      </ul>
      <div className="border-t bg-sunken/50 px-4 py-3">
        <dl className="ml-auto flex flex-col gap-1 sm:max-w-64">
          {amountRows(order).map(({ label, amountMinor }) => row(label, money(amountMinor)))}
          {row("Total", money(order.totalMinor), "font-semibold text-base")}
          {order.waivedMinor > 0 && row("Refused, not owed", money(order.waivedMinor))}
          {order.exchangeMinor !== 0 && row("Exchange difference", money(order.exchangeMinor))}
          {order.paymentStatus === "partly_paid" &&
            order.dueMinor > 0 &&
            row("Left to pay", money(order.dueMinor), "font-semibold")}
          {includedTax(order).map(({ label, value }) => row(label, value))}
        </dl>
      </div>
    </Card>
  );
}
