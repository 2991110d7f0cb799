import type { ActionKind } from "@/lib/actions/kind";
import type { ActionKindName } from "@/lib/core/vocabulary/action";

export const ACTION_KINDS: { [Name in ActionKindName]: ActionKind<Name> } = {};
