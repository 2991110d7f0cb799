import type { Declaration } from "@/lib/engine/feature";
import { changeEnded, submitted } from "./flows";
import { TOOLS } from "./tools";

const names = { commands: [], tools: TOOLS };

/** What the buyer hears between confirming a change to a connected store's order and that store's showing it. */
export const storeChanges: Declaration<typeof names> = {
  ...names,
  area: "Changing and cancelling orders",
  flows: {},
  signals: { store_change_ended: changeEnded },
  hooks: { submitted },
};
