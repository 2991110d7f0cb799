import type { CommandFlow, Flow, HandoffFlows, SignalFlow, Step } from "@/lib/assistant/flows/flow";
import { chatPaused, chatResumed, concernFlagged, personOffered } from "@/lib/assistant/replies/support/handoff";
import { type CallTool, type InputOf, within } from "@/lib/assistant/tools/call";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import { clear, set } from "@/lib/core/vocabulary/patches";
import type { HoldKind } from "@/lib/core/vocabulary/subjects";
import { offerToResume } from "./offer-to-resume";
import { ON_HOLD, WITH_STAFF } from "./support-goal";

const RISKS: Record<CommandOf<"risk">["kind"], { hold: HoldKind; what: string }> = {
  fraud: { hold: "risk", what: "fraud" },
  account_takeover: { hold: "security", what: "account takeover" },
  legal: { hold: "legal", what: "legal threat" },
};

/** A question left open would let a "yes" meant for staff act once the hold is gone. */
const TOLD: Step = { goals: [ON_HOLD], patches: [set("toldOfHold", true), clear("question")] };

/** Places a mandatory hold, and says so. */
export async function holdChat(escalation: InputOf<"open_case"> & { hold: HoldKind }, call: CallTool): Promise<Step> {
  const handoff = await call("open_case", escalation);
  return { ...TOLD, say: [chatPaused({ team: within(handoff, handoff.value.team) })], ends: true };
}

export const risk: CommandFlow<"risk"> = async ({ kind, confidence }, _, call) => {
  const { holdConfidence, urgentConfidence } = (await call("read_escalation_rules", null)).value;
  const { hold, what } = RISKS[kind];
  if (confidence >= holdConfidence) return holdChat({ rule: "risk", title: `Suspected ${what}`, hold }, call);
  if (confidence < urgentConfidence) return { say: [personOffered()], keepsQuestion: true };
  const handoff = await call("open_case", { rule: "weak_risk", title: `Possible ${what}`, priority: "urgent" });
  return { say: [concernFlagged({ handoff })], goals: [WITH_STAFF], keepsQuestion: true };
};

/** Whichever comes first says it: the hold's signal, or a message that was already on its way. */
const tellOnce: Flow<unknown> = async (_, { paused, state }, call) =>
  paused.hold && !state.toldOfHold
    ? { ...TOLD, say: [chatPaused({ team: await call("read_availability", null) })] }
    : {};

export const holdPlaced: SignalFlow<"hold_placed"> = tellOnce;

export const held: HandoffFlows["held"] = async (trigger, scene, call) => ({
  ...(await tellOnce(trigger, scene, call)),
  failure: "paused",
});

/** Silent if a new hold has followed already, or if this one was gone before the buyer heard of it. */
export const holdReleased: SignalFlow<"hold_released"> = async (_, scene, call) => {
  if (scene.paused.hold || !scene.state.toldOfHold) return {};
  const { say, goals, question } = await offerToResume(scene, call);
  return {
    say: [chatResumed(), ...say],
    goals: [WITH_STAFF, ...goals],
    patches: [set("toldOfHold", false), set("unhelped", 0), set("question", question)],
  };
};
