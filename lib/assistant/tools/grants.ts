import type { ActionGrants } from "./actions/grants";
import type { OrderGrants } from "./orders/grants";
import type { SellerGrants } from "./sellers/grants";
import type { SupportGrants } from "./support/grants";

/** The writes that tools may not import. The turn hands them in, already bound to its actor. */
export type Grants = { actions: ActionGrants; orders: OrderGrants; sellers: SellerGrants; support: SupportGrants };
