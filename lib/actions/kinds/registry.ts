import type { ActionKind } from "@/lib/actions/kind";
import type { ActionKindName } from "@/lib/core/vocabulary/action";
import { ORDER_KINDS } from "./orders";
import { SELLER_ACTION_KINDS } from "./sellers/registry";

export const ACTION_KINDS: { [Name in ActionKindName]: ActionKind<Name> } = { ...ORDER_KINDS, ...SELLER_ACTION_KINDS };
