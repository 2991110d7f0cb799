import { z } from "zod";
import { addressDraftSchema } from "@/lib/core/vocabulary/address";
import type { Declaration } from "@/lib/engine/feature";
import { AN_ORDER, orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { offer } from "@/lib/understanding/model/offer";
import { changeAddressKind } from "./action";
import { changeAddress, changeAddressFlow } from "./flow";
import { READS } from "./read";
import { TOOLS } from "./tools";

const names = {
  commands: [z.object({ type: z.literal("change_address"), ...AN_ORDER, address: addressDraftSchema.optional() })],
  goals: { address_change: { child: true } },
  tools: TOOLS,
  actions: { change_address: changeAddressKind },
};

export const addressChanges: Declaration<typeof names> & Reads = {
  ...names,
  area: "Changing and cancelling orders",
  offers: {
    change_address: offer("Wants to change where a placed order is sent", WHICH_ORDER, (which) => ({
      type: "change_address",
      ...orderOf(which),
    })),
  },
  ...READS,
  flows: { change_address: changeAddress },
  actionFlows: { change_address: changeAddressFlow },
  forms: { order_address: (address, orderNumber) => ({ type: "change_address", orderNumber, address }) },
  traits: { order_matter: ["change_address"] },
};
