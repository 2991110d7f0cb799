"use client";

import type { ReactNode } from "react";
import { useApi } from "@/lib/client/api/hooks";
import { countOrdersContract } from "@/lib/core/contracts/orders";

export function OrdersCount(): ReactNode {
  const orders = useApi(countOrdersContract, {}).data?.orders;
  return (orders && orders.to_accept + orders.to_ship + orders.requests) || null;
}

export function RefundsCount(): ReactNode {
  return useApi(countOrdersContract, {}).data?.refunds.requested || null;
}
