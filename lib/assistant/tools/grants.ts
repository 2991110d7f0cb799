import type { ActionGrants } from "./actions/grants";

/** The writes that tools may not import. The turn hands them in, already bound to its actor. */
export type Grants = { actions: ActionGrants };
