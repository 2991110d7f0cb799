import { placeOrderKind } from "./place-order";

export const ORDER_KINDS = { place_order: placeOrderKind };
