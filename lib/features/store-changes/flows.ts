import { set } from "@/lib/core/vocabulary/patches";
import { type Fact, within } from "@/lib/engine/fact";
import type { Hooks } from "@/lib/engine/feature";
import { type CallTool, joinSteps, type SignalFlow, type Step, shownNow, write } from "@/lib/engine/flow";
import { escalate } from "@/lib/features/handoff";
import { taskSettled } from "@/lib/features/tracking";
import { changeDeclined, changeDone, changeRefused, changeWaits, orderMovedOn } from "./replies";
import type { ChangeView } from "./tools";

async function howItStands(change: Fact<ChangeView>, call: CallTool): Promise<Step> {
  const { status, changed, type, order, description, note } = change.value;
  if (status === "done") return { say: [changeDone({ change })] };
  if (status === "declined") return { say: [changeDeclined({ change })] };
  if (status !== "failed") return { say: [changeWaits({ change })] };
  // A refund has been promised, so whatever stopped it is for staff to put right.
  if (changed.length > 0 && type !== "refund")
    return { say: [orderMovedOn({ change })], failure: "action_invalidated" };
  const escalation = {
    rule: "store_refused",
    title: `Order ${order.number}: this was not done in the store. ${description}`,
    details: note ?? "The order had changed in the store since this was approved.",
    concerns: { type: "order", id: order.id },
    priority: "high",
  } as const;
  return escalate(escalation, ({ handoff }) => changeRefused({ change, handoff }), call);
}

/** The buyer's part is over. A second tap tells how it stands, and opens no second case. */
export const submitted: Hooks["submitted"] = async ({ submittedAs, goal, repeated }, _, call) => {
  const read = await call("read_store_change", { id: submittedAs });
  const { say } = read.value ? await howItStands(within(read, read.value), call) : {};
  return { ...taskSettled(goal, "complete", repeated), say };
};

/** The action ends in the same commit as the reply that says so. */
export const changeEnded: SignalFlow<"store_change_ended"> = async ({ changeId }, scene, call) => {
  const read = await call("read_store_change", { id: changeId });
  if (!read.value) return {};
  const { actionId, status, changed, order } = read.value;
  const why = status === "failed" ? (changed.length > 0 ? "facts_changed" : "store_refused") : status;
  return joinSteps(await howItStands(within(read, read.value), call), {
    writes: actionId
      ? [write("end_submitted_action", { actionId, why, event: status === "done" ? "shown" : "refused" })]
      : [],
    patches: [set("order", { number: order.number, ...shownNow(scene) })],
  });
};
