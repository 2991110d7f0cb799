"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { OpenCaseButton } from "@/components/console/inbox/open-case-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DescriptionList } from "@/components/ui/description-list";
import { Money } from "@/components/ui/money";
import { RelativeTime } from "@/components/ui/relative-time";
import { addressLines } from "@/lib/core/addresses/format-address";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { casePath } from "@/lib/core/vocabulary/cases";
import { PAYMENT_METHOD_LABELS } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";

type Props = { order: OrderDetail };

export function BuyerCard({ order }: Props): ReactNode {
  const { address, email, shippingMethod } = order;
  const theirOrders = email && (
    <Link href={`/console/orders?${new URLSearchParams({ q: email })}`} prefetch={false} className="link text-xs">
      Their orders
    </Link>
  );
  return (
    <Card title="Buyer" actions={theirOrders}>
      <DescriptionList
        items={[
          {
            label: "Deliver to",
            value: address && <span className="whitespace-pre-line">{addressLines(address).join("\n")}</span>,
          },
          { label: "Email", value: email },
          address?.phone !== undefined && { label: "Phone", value: address.phone },
          shippingMethod !== null && { label: "Shipping", value: shippingMethod },
          { label: "Placed", value: <RelativeTime at={order.placedAt} /> },
          !storeCan(order, "read_live") && {
            label: storeCan(order, "connected") ? "Last read" : "Last report",
            value: <RelativeTime at={order.updatedAt} />,
          },
        ]}
      />
    </Card>
  );
}

export function PaymentCard({ order }: Props): ReactNode {
  const { paymentMethod, paidMinor, refundedMinor, currency, payBy } = order;
  const references = order.payments.flatMap(({ reference }) => reference ?? []);
  return (
    <Card title="Payment">
      <DescriptionList
        items={[
          { label: "Method", value: paymentMethod ? PAYMENT_METHOD_LABELS[paymentMethod] : "In its own system" },
          { label: "Received", value: <Money minor={paidMinor} currency={currency} /> },
          order.dueMinor > 0 && { label: "Left to pay", value: <Money minor={order.dueMinor} currency={currency} /> },
          refundedMinor > 0 && { label: "Refunded", value: <Money minor={refundedMinor} currency={currency} /> },
          order.paymentOpen && payBy !== null && { label: "Lapses", value: <RelativeTime at={payBy} /> },
          references.length > 0 && { label: "Reference", value: references.join(", ") },
        ]}
      />
    </Card>
  );
}

export function CasesCard({ order: { id, cases } }: Props): ReactNode {
  return (
    <Card title="Cases" actions={<OpenCaseButton orderId={id} size="sm" />} flush>
      {cases.length === 0 && <p className="px-4 py-3 text-faint">None about this order.</p>}
      <ul className="divide-y">
        {cases.map(({ id: caseId, number, title, resolved }) => (
          <li key={caseId}>
            <Link
              href={casePath(caseId)}
              prefetch={false}
              className="flex items-start gap-2 px-4 py-2.5 -outline-offset-2 hover:bg-sunken"
            >
              <span className="text-faint tabular-nums">#{number}</span>
              <span className="wrap-anywhere min-w-0 flex-1">{title}</span>
              <Badge tone={resolved ? "neutral" : "warning"}>{resolved ? "Resolved" : "Open"}</Badge>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
