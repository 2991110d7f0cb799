import type { Declaration } from "@/lib/engine/feature";
import { orderNews } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { editOrderKind } from "./action";
import { COMMANDS } from "./commands";
import { editOrder, editOrderFlow } from "./flow";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { editDone } from "./replies";
import { TOOLS } from "./tools";

const names = {
  commands: COMMANDS,
  goals: { order_edit: { child: true } },
  tools: TOOLS,
  actions: { edit_order: editOrderKind },
};

export const orderEdits: Declaration<typeof names> & Reads = {
  ...names,
  area: "Changing and cancelling orders",
  offers: OFFERS,
  ...READS,
  flows: { edit_order: editOrder },
  actionFlows: { edit_order: editOrderFlow },
  signals: {
    order_edited: orderNews(
      (facts) => editDone(facts, "other"),
      ({ status }) => status !== "cancelled",
    ),
  },
  traits: { order_matter: ["edit_order"] },
};
