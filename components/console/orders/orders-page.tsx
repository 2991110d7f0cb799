"use client";

import { Download, Package, Upload } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import { Badge } from "@/components/ui/badge";
import { Button, buttonClass } from "@/components/ui/button";
import { type Column, DataTable } from "@/components/ui/data-table";
import { FilterBar, SearchBox } from "@/components/ui/filter-bar";
import { Money } from "@/components/ui/money";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { Segmented } from "@/components/ui/tabs";
import { choiceParam, textParam } from "@/components/ui/url-params";
import { apiUrl } from "@/lib/client/api/call";
import { useApi, useApiList } from "@/lib/client/api/hooks";
import {
  countOrdersContract,
  exportOrdersContract,
  listOrdersContract,
  type OrderListItem,
  type OrderListView,
  orderListViewSchema,
} from "@/lib/core/contracts/orders";
import { SOURCE_LABELS } from "@/lib/core/vocabulary/stores";
import { BulkBar } from "./bulk-bar";
import { ImportDialog } from "./import-dialog";
import { orderPath } from "./order-links";
import { DoNotShipBadge, OrderStatusBadge, PaymentBadge } from "./statuses";

/** A `rare` view is offered only while it has something in it. */
const VIEWS: Record<OrderListView, { label: string; empty: string; rare?: true }> = {
  all: { label: "All", empty: "No orders yet" },
  to_accept: { label: "To accept", empty: "Nothing waits to be accepted", rare: true },
  to_ship: { label: "To ship", empty: "Everything has shipped" },
  awaiting_payment: { label: "Awaiting payment", empty: "Nothing is owed" },
  requests: { label: "Requests", empty: "No request is waiting", rare: true },
  shipped: { label: "Shipped", empty: "Nothing is on its way" },
  delivered: { label: "Delivered", empty: "Nothing has been delivered yet" },
  cancelled: { label: "Cancelled", empty: "Nothing has been cancelled" },
};

function Buyer({ order: { name, email, source } }: { order: OrderListItem }): ReactNode {
  return (
    <>
      {SOURCE_LABELS[source] && <Badge className="mr-2">{SOURCE_LABELS[source]}</Badge>}
      {name || email || <span className="text-faint">No name</span>}
      {name && <span className="ml-2 text-faint max-xl:hidden">{email}</span>}
    </>
  );
}

function Progress({ order }: { order: OrderListItem }): ReactNode {
  return order.doNotShip.length > 0 ? (
    <DoNotShipBadge stops={order.doNotShip} />
  ) : (
    <OrderStatusBadge status={order.status} />
  );
}

const COLUMNS: Column<OrderListItem>[] = [
  { header: "Order", cell: ({ number }) => number, className: "tabular-nums" },
  { header: "Buyer", cell: (order) => <Buyer order={order} />, grow: true, hideBelow: "sm" },
  { header: "Status", cell: (order) => <Progress order={order} /> },
  { header: "Payment", cell: (order) => <PaymentBadge order={order} />, hideBelow: "md" },
  { header: "Items", cell: ({ units }) => units, align: "right", hideBelow: "lg" },
  { header: "Total", cell: (order) => <Money minor={order.totalMinor} currency={order.currency} />, align: "right" },
  {
    header: "Placed",
    cell: ({ placedAt }) => <RelativeTime at={placedAt} className="text-muted" />,
    align: "right",
    hideBelow: "lg",
  },
];

const FILTERS = { view: choiceParam(orderListViewSchema.options, "all"), q: textParam };

export function OrdersPage(): ReactNode {
  const [query, setFilters] = useQueryStates(FILTERS);
  const orders = useApiList(listOrdersContract, { query: { ...query, limit: 100 } });
  const counts: Partial<Record<OrderListView, number>> = useApi(countOrdersContract, {}).data?.orders ?? {};
  const [ticked, setTicked] = useState<string[]>([]);
  const [importing, setImporting] = useState(false);
  const isAdmin = useStaff().role === "admin";
  // Only what is on screen can be acted on.
  const selected = orders.data?.filter(({ id }) => ticked.includes(id)) ?? [];

  function filter(changes: Partial<typeof query>): void {
    setFilters(changes);
    setTicked([]);
  }

  const views = orderListViewSchema.options
    .filter((view) => !VIEWS[view].rare || counts[view] || view === query.view)
    .map((value) => ({ value, label: VIEWS[value].label, count: counts[value] }));
  const actions = (
    <>
      {isAdmin && (
        <Button size="sm" icon={Upload} onClick={() => setImporting(true)}>
          Import
        </Button>
      )}
      <a download href={apiUrl(exportOrdersContract, { query })} className={buttonClass({ size: "sm" })}>
        <Download aria-hidden className="size-3.5" />
        Export
      </a>
    </>
  );
  const toolbar = (
    <FilterBar>
      <Segmented label="View" value={query.view} options={views} onChange={(view) => filter({ view })} />
      <SearchBox
        label="Search orders"
        placeholder="Number, name or email"
        value={query.q}
        onChange={(q) => filter({ q })}
        className="w-full sm:ml-auto sm:w-64"
      />
    </FilterBar>
  );
  const description = query.view === "all" ? "An order appears here the moment that a buyer confirms it." : undefined;

  return (
    <Page title="Orders" layout="flush" className="flex min-h-full flex-col" actions={actions} toolbar={toolbar}>
      <QueryState
        query={orders}
        empty={{ icon: Package, title: VIEWS[query.view].empty, description }}
        onClearFilters={query.q !== "" && (() => filter({ q: "", view: "all" }))}
      >
        {(rows) => (
          <DataTable
            label="Orders"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ id }) => id}
            rowHref={({ id }) => orderPath(id)}
            selection={{ keys: ticked, onChange: setTicked, labelOf: ({ number }) => `order ${number}` }}
            more={orders}
          />
        )}
      </QueryState>
      <BulkBar selected={selected} onSelect={setTicked} />
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}
