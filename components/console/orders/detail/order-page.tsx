"use client";

import { type ReactNode, useState } from "react";
import { OrderStatusBadge, PaymentBadge } from "@/components/console/orders/statuses";
import { StoreLink } from "@/components/console/orders/store-link";
import { Badge } from "@/components/ui/badge";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { useApi } from "@/lib/client/api/hooks";
import { type OrderDetail, readOrderContract } from "@/lib/core/contracts/order-detail";
import { SOURCE_LABELS } from "@/lib/core/vocabulary/stores";
import { ExchangesCard } from "./exchanges-card";
import { ItemsCard } from "./items-card";
import { OrderActions } from "./order-actions";
import { OrderNotices } from "./order-notices";
import { ORDER_TASKS, type OrderTask } from "./order-tasks";
import { ParcelsCard } from "./parcels-card";
import { ConfirmationsCard, EffectsCard } from "./record-cards";
import { RefundsCard } from "./refunds-card";
import { BuyerCard, CasesCard, PaymentCard } from "./side-cards";
import { StoreChangeNotices } from "./store-change-notices";
import { TimelineCard } from "./timeline-card";

const PARENT = { label: "Orders", href: "/console/orders" };

function LoadedOrder({ order }: { order: OrderDetail }): ReactNode {
  const [task, setTask] = useState<OrderTask | null>(null);
  const TaskDialog = task && ORDER_TASKS[task].Dialog;
  const meta = (
    <>
      <OrderStatusBadge status={order.status} />
      <PaymentBadge order={order} />
      {SOURCE_LABELS[order.source] && <Badge>{SOURCE_LABELS[order.source]}</Badge>}
      <StoreLink url={order.adminUrl} number={order.number} />
    </>
  );
  return (
    <Page title={order.number} parent={PARENT} meta={meta} actions={<OrderActions order={order} onTask={setTask} />}>
      <StoreChangeNotices order={order} />
      <OrderNotices order={order} onTask={setTask} />
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="flex min-w-0 flex-col gap-4">
          <ItemsCard order={order} />
          <ParcelsCard order={order} />
          <ExchangesCard exchanges={order.exchanges} />
          <RefundsCard refunds={order.refunds} />
          <TimelineCard order={order} />
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <BuyerCard order={order} />
          <PaymentCard order={order} />
          <CasesCard order={order} />
          <EffectsCard effects={order.effects} />
          <ConfirmationsCard actions={order.actions} />
        </div>
      </div>
      {TaskDialog && <TaskDialog order={order} onClose={() => setTask(null)} />}
    </Page>
  );
}

export function OrderPage({ id }: { id: string }): ReactNode {
  const order = useApi(readOrderContract, { params: { id } });
  if (order.data) return <LoadedOrder order={order.data} />;
  return (
    <Page title="Order" parent={PARENT}>
      <QueryState query={order}>{() => null}</QueryState>
    </Page>
  );
}
