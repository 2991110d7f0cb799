import {
  ArrowLeftRight,
  Ban,
  Banknote,
  Check,
  type LucideIcon,
  MapPin,
  PackageCheck,
  PackageOpen,
  PackageX,
  Pencil,
  Receipt,
  Truck,
  Undo2,
  X,
} from "lucide-react";
import type { ComponentType } from "react";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { canMove } from "@/lib/core/vocabulary/order-status";
import { isOwing, unitsOut } from "@/lib/core/vocabulary/orders";
import { storeCan } from "@/lib/core/vocabulary/stores";
import { AddressDialog } from "./address-dialog";
import { EditDialog } from "./edit-dialog";
import { ExchangeDialog } from "./exchange-dialog";
import { RefusalDialog, ReturnDialog, ShipDialog } from "./goods-dialogs";
import { ManualRefundDialog, RefundDialog } from "./refund-dialog";
import {
  AcceptDialog,
  CancelDialog,
  DeclineDialog,
  DeliverDialog,
  PaymentDialog,
  type TaskProps,
} from "./status-dialogs";

type Task = { label: string; icon: LucideIcon; Dialog: ComponentType<TaskProps>; when(order: OrderDetail): boolean };

const unshipped = (order: OrderDetail): boolean => canMove(order, "cancel");
const refundable = (order: OrderDetail): boolean => order.refundableMinor > 0 && order.unclaimedMinor > 0;

/** What staff can do to an order, the likeliest next step first. The server has the last word on each. */
export const ORDER_TASKS = {
  accept: { label: "Accept", icon: Check, Dialog: AcceptDialog, when: (order) => canMove(order, "accept") },
  ship: {
    label: "Ship",
    icon: Truck,
    Dialog: ShipDialog,
    when: (order) => canMove(order, "ship"),
  },
  deliver: {
    label: "Mark delivered",
    icon: PackageCheck,
    Dialog: DeliverDialog,
    when: (order) => canMove(order, "deliver"),
  },
  pay: { label: "Record payment", icon: Banknote, Dialog: PaymentDialog, when: (order) => isOwing(order) },
  refund: { label: "Refund", icon: Undo2, Dialog: RefundDialog, when: refundable },
  edit: {
    label: "Edit items",
    icon: Pencil,
    Dialog: EditDialog,
    when: (order) => unshipped(order) && storeCan(order, "edit"),
  },
  exchange: {
    label: "Exchange or replace",
    icon: ArrowLeftRight,
    Dialog: ExchangeDialog,
    when: (order) => storeCan(order, "exchange") && order.lines.some((line) => line.exchangeableQuantity > 0),
  },
  manualRefund: { label: "Record a manual refund", icon: Receipt, Dialog: ManualRefundDialog, when: refundable },
  receiveReturn: {
    label: "Receive a return",
    icon: PackageOpen,
    Dialog: ReturnDialog,
    when: ({ lines }) => lines.some((line) => unitsOut(line) > 0),
  },
  refusal: {
    label: "Record a refused parcel",
    icon: PackageX,
    Dialog: RefusalDialog,
    when: (order) => canMove(order, "send_back") && order.paymentStatus === "unpaid" && storeCan(order, "settle"),
  },
  address: { label: "Correct the address", icon: MapPin, Dialog: AddressDialog, when: unshipped },
  decline: {
    label: "Decline the request",
    icon: X,
    Dialog: DeclineDialog,
    when: (order) => order.cancelRequestedAt !== null || order.requestedAddress !== null,
  },
  cancel: { label: "Cancel the order", icon: Ban, Dialog: CancelDialog, when: unshipped },
} satisfies Record<string, Task>;

export type OrderTask = keyof typeof ORDER_TASKS;
export type OfferProps = { order: OrderDetail; onTask: (task: OrderTask) => void };

/** The rest of a connected store's order is worked on in that store. */
const AT_ANY_STORE: OrderTask[] = ["refund", "decline"];

export function tasksFor(order: OrderDetail): OrderTask[] {
  const offered = storeCan(order, "connected") ? AT_ANY_STORE : (Object.keys(ORDER_TASKS) as OrderTask[]);
  return offered.filter((task) => ORDER_TASKS[task].when(order));
}
