import {
  Ban,
  Banknote,
  Check,
  type LucideIcon,
  MapPin,
  PackageCheck,
  PackageOpen,
  Receipt,
  Truck,
  Undo2,
  X,
} from "lucide-react";
import type { ComponentType } from "react";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { AddressDialog } from "./address-dialog";
import { ReturnDialog, ShipDialog } from "./goods-dialogs";
import { returnableUnits } from "./line-units";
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

const unshipped = ({ status }: OrderDetail): boolean => status === "placed" || status === "needs_review";
const refundable = ({ refundableMinor }: OrderDetail): boolean => refundableMinor > 0;

/** What staff can do to an order, the likeliest next step first. The server has the last word on each. */
export const ORDER_TASKS = {
  accept: { label: "Accept", icon: Check, Dialog: AcceptDialog, when: ({ status }) => status === "needs_review" },
  ship: {
    label: "Ship",
    icon: Truck,
    Dialog: ShipDialog,
    when: ({ status }) => status === "placed" || status === "partly_shipped",
  },
  deliver: {
    label: "Mark delivered",
    icon: PackageCheck,
    Dialog: DeliverDialog,
    when: ({ status }) => status === "shipped",
  },
  pay: {
    label: "Record payment",
    icon: Banknote,
    Dialog: PaymentDialog,
    when: ({ paymentStatus }) => paymentStatus === "unpaid",
  },
  refund: { label: "Refund", icon: Undo2, Dialog: RefundDialog, when: refundable },
  manualRefund: { label: "Record a manual refund", icon: Receipt, Dialog: ManualRefundDialog, when: refundable },
  receiveReturn: {
    label: "Receive a return",
    icon: PackageOpen,
    Dialog: ReturnDialog,
    when: ({ lines }) => lines.some((line) => returnableUnits(line) > 0),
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
