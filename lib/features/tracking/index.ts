import type { Declaration } from "@/lib/engine/feature";
import type { Reads } from "@/lib/understanding/choose/heard";
import { COMMANDS } from "./commands";
import { NEWS } from "./news";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { TOOLS, WRITES } from "./tools";
import { payRest, trackOrder } from "./track";

export {
  approvalFacts,
  authorOf,
  type ChangedOrder,
  changeOrder,
  mustSucceed,
  type NamedOrder,
  ON_AN_ORDER,
  type OrderState,
  readActorsOrder,
  standingFacts,
  standingFor,
  standingOf,
} from "./action";
export { AN_ORDER } from "./commands";
export { aboutAnOrder, orderInMind } from "./find-order";
export { leaveToStaff } from "./leave-to-staff";
export { orderNews } from "./news";
export { orderOf, WHICH_ORDER } from "./offers";
export {
  asChoices,
  type NumberedTask,
  type Option,
  type TaskGoal,
  taskAt,
  taskEnded,
  taskInHand,
  taskProposed,
  taskSettled,
} from "./order-task";
export { takeCode } from "./prove-email";
export { anOrderIn, isAfterBuying, isBeforeBuying } from "./read";
export { howToTransfer, orderCard, orderLinks } from "./replies/order-card";
export { personAbout, tooLateTo } from "./replies/order-task";
export { exchangeNews, payTheRest, refundNews, statusNews } from "./replies/status";

const names = {
  commands: COMMANDS,
  goals: { tracking: { child: true } },
  tools: TOOLS,
  writes: WRITES,
};

export const tracking: Declaration<typeof names> & Reads = {
  ...names,
  area: "Order status and news",
  offers: OFFERS,
  ...READS,
  flows: { track_order: trackOrder, pay_rest: payRest },
  signals: NEWS,
  traits: {
    order_matter: ["track_order", "pay_rest"],
    // Any command that names an order may carry its proof.
    confidential: (command) =>
      ("codeSent" in command && Boolean(command.codeSent)) ||
      (command.type === "track_order" && command.postalCode !== undefined),
  },
};
