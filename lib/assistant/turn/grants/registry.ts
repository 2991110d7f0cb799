import type { Grants } from "@/lib/assistant/tools/grants";
import { actionGrants } from "./actions";
import { orderGrants } from "./orders";
import { sellerGrants } from "./sellers";
import { supportGrants } from "./support";
import type { TurnFacts } from "./turn-facts";

export function grantsFor(turn: TurnFacts): Grants {
  return {
    actions: actionGrants(turn),
    orders: orderGrants(turn),
    sellers: sellerGrants(turn),
    support: supportGrants(turn),
  };
}
