import { choice } from "@/lib/core/vocabulary/choices";

// A WhatsApp button holds 20 characters.
export const MY_DRAFTS = choice("My drafts", { type: "seller_drafts" });
export const NEW_PRODUCT = choice("List a product", { type: "seller_new_draft" });
export const MY_SALES = choice("My sales", { type: "seller_orders" });
export const MY_BALANCE = choice("My balance", { type: "seller_payouts" });
export const VERIFY = choice("Verify my business", { type: "seller_verification" });
