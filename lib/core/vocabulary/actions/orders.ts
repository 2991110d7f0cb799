import type { Address } from "@/lib/core/vocabulary/address";

export type OrderActions = {
  place_order: { request: { address: Address }; outcome: { orderId: string } };
};
