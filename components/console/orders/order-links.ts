export function orderPath(orderId: string): string {
  return `/console/orders/${orderId}`;
}

export function packingSlipsPath(orderIds: readonly string[]): string {
  return `/console/packing-slips?orders=${orderIds.join(",")}`;
}
