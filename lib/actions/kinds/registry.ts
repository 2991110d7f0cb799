import type { ActionKind } from "@/lib/actions/kind";
import type { ActionKindName } from "@/lib/core/vocabulary/action";
import { ORDER_KINDS } from "./orders";

export const ACTION_KINDS: { [Name in ActionKindName]: ActionKind<Name> } = { ...ORDER_KINDS };
