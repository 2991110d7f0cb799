import type { Grants } from "@/lib/assistant/tools/grants";
import { actionGrants } from "./actions";
import { supportGrants } from "./support";
import type { TurnFacts } from "./turn-facts";

export function grantsFor(turn: TurnFacts): Grants {
  return { actions: actionGrants(turn), support: supportGrants(turn) };
}
