"use client";

import type { ReactNode } from "react";
import { useApi } from "@/lib/client/api/hooks";
import { countOrdersContract } from "@/lib/core/contracts/orders";

export function OrdersCount(): ReactNode {
  const orders = useApi(countOrdersContract, {}).data?.orders;
  return (orders && orders.to_accept + orders.to_ship + orders.requests) || null;
}

/** Requests to decide, and replacements to send for goods that are back. */
export function ReturnsCount(): ReactNode {
  const counts = useApi(countOrdersContract, {}).data;
  return (counts && counts.refunds.requested + counts.exchanges.requested + counts.exchanges.received) || null;
}
