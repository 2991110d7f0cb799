import { z } from "zod";
import type { Address } from "./address";
import type { ReturnReason } from "./returns";

/** So many units of a line, by the store's own id for it. */
export type StoreUnits = { lineId: string; quantity: number };

/** A line as an edit is to leave it. One that is to go has a quantity of 0, and a new one has no `lineId`. */
export type EditLine = { lineId: string | null; variantId: string | null; quantity: number; unitMinor: number };

export type StoreAmounts = { discountMinor: number; shippingMinor: number; taxMinor: number; totalMinor: number };

/** A write to a connected store's order. Its ids are the store's own. */
export type StoreChange =
  /** It restocks, and refunds this much, which is all that is left of what was paid. */
  | { type: "cancel"; refundMinor: number }
  | { type: "readdress"; address: Address }
  /** Only the lines that change are listed. It is refused unless the order then comes to `totalMinor`. */
  | { type: "edit"; lines: EditLine[]; totalMinor: number }
  /** Opens a return, and moves no money. */
  | { type: "return"; lines: StoreUnits[]; reason: ReturnReason | null }
  /** `outOf` is the line's quantity then. A store takes the units off the line once it has them back. */
  | { type: "exchange"; lines: (StoreUnits & { variantId: string; outOf?: number })[]; reason: ReturnReason | null }
  /** Closes the return that the change with this key opened. */
  | { type: "withdraw_return"; returnKey: string }
  /** Units that have not shipped are restocked, and then never ship. `returnKey` names the return that it settles. */
  | { type: "refund"; amountMinor: number; lines: StoreUnits[]; returnKey: string | null };

export const storeChangeStatusSchema = z.enum(["awaiting_approval", "submitted", "done", "failed", "declined"]);
export type StoreChangeStatus = z.infer<typeof storeChangeStatusSchema>;

/** Facts of an order that a change was agreed on, each as a text to compare. */
export type BoundOrder = Partial<Record<"status" | "payment" | "total" | "items" | "address", string>>;

export const OPEN_STORE_CHANGES: StoreChangeStatus[] = ["awaiting_approval", "submitted"];

/** In a snapshot, for an order of a connected store. */
export type AtStore = { atStore?: { needsApproval: boolean } };
