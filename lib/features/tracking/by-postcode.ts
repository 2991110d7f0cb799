import { choice } from "@/lib/core/vocabulary/choices";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { within } from "@/lib/engine/fact";
import { type CallTool, joinSteps, type Step, write } from "@/lib/engine/flow";
import { holdChat } from "@/lib/features/handoff";
import { t } from "./messages";
import { type TaskGoal, taskAt, taskEnded } from "./order-task";
import { askForPostcode, postcodeRefused, statusAlone, storeAway } from "./replies/find-order";
import { WORDS } from "./words";

const POSTCODE = /^(?=.*\d)[a-z\d][a-z\d -]{1,9}[a-z\d]$/i;

export function offerPostcode(orderNumber: string): Choice {
  return choice(t("button.usePostcode"), { type: "track_order", orderNumber, postalCode: "" });
}

/** Tells an order's status to whoever knows its number and postcode. The order is not opened, nor kept in mind. */
export async function showByPostcode(
  taskGoal: TaskGoal,
  { orderNumber, typed }: { orderNumber: string; typed: string },
  scene: Scene,
  call: CallTool,
): Promise<Step> {
  const command = { type: "track_order", orderNumber, postalCode: "" } as const;
  const byEmail = [choice(t("button.useEmail"), { type: "track_order", orderNumber, email: "" })];
  const waiting: Step = {
    patches: [set("question", { topic: "order_postcode", fill: { command, field: "postalCode", expects: "text" } })],
    goals: taskAt(taskGoal, "postcode", command),
  };
  const postalCode = typed
    .replace(WORDS.postcodeLead.pattern(), "")
    .replace(/[.!?]+$/, "")
    .trim();
  // Anything else is no guess, and does not count as a wrong one.
  if (!POSTCODE.test(postalCode)) return { ...waiting, say: [askForPostcode(byEmail)] };

  const read = scene.flags.atStore && (await call("read_number_from_store", { number: orderNumber }));
  if (read && !read.value.ok) return { ...waiting, say: [storeAway({ read })], failure: "store_away" };
  const guess = { number: orderNumber, postalCode };
  const checked = await call("judge_postcode", guess);
  const { value } = checked;
  const writes = [write("enter_postcode", { ...guess, outcome: value.outcome })];
  if (value.outcome === "right")
    return taskEnded(taskGoal, command, "complete", scene, {
      say: [statusAlone({ order: within(checked, value) }, byEmail)],
      writes,
    });
  const say = [postcodeRefused({ checked }, value.outcome === "too_many" ? [] : byEmail)];
  if (value.outcome !== "too_many") return { ...waiting, say, writes, failure: "invalid_input" };
  const held = await holdChat(
    { rule: "wrong_codes", title: "Too many wrong postcodes or codes", hold: "security" },
    call,
  );
  return joinSteps({ say, writes, failure: "not_allowed" }, held);
}
