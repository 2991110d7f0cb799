import { choice } from "@/lib/core/vocabulary/choices";
import { clear, set } from "@/lib/core/vocabulary/patches";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { within } from "@/lib/engine/fact";
import { type CallTool, type CommandFlow, type Step, write } from "@/lib/engine/flow";
import { takeCode } from "@/lib/features/tracking";
import { t } from "./messages";
import { askForEmail, codeNotSent, codeSent, emailSet, noneWatched } from "./replies";

const type = "email_stock_alerts";

function waitFor(field: "email" | "code", email?: string): Step {
  return {
    patches: [set("question", { topic: `alert_${field}`, fill: { command: { type, email }, field, expects: field } })],
  };
}

function otherWays(email: string | undefined): Choice[] {
  return [choice(t("button.sendNewCode"), { type, email }), choice(t("button.anotherEmail"), { type })];
}

function mailTo(email: string): Step {
  return { say: [emailSet(email)], writes: [write("set_alert_email", { email })], patches: [clear("question")] };
}

/** Sends a code to the address, unless it is proven already. */
export async function proveAddress(typed: string, call: CallTool): Promise<Step> {
  const checked = await call("check_alert_email", { email: typed });
  if (!checked.value.ok) {
    const say = [codeNotSent({ refusal: within(checked, checked.value) })];
    return checked.value.kind === "rate_limited"
      ? { say, failure: "limit_reached" }
      : { ...waitFor("email"), say, failure: "invalid_input" };
  }
  const { email, proven } = checked.value.value;
  if (proven) return mailTo(email);
  return {
    ...waitFor("code", email),
    say: [codeSent({ checked }, otherWays(email))],
    writes: [write("send_alert_code", { email })],
  };
}

export const emailAlerts: CommandFlow<"email_stock_alerts"> = async ({ email, code }, _, call) => {
  const own = await call("list_stock_watches", null);
  if (own.value.watches.length === 0) return { say: [noneWatched({ own })] };
  if (code !== undefined)
    return takeCode(code, { options: otherWays(email), waiting: waitFor("code", email), proven: mailTo }, call);
  return email ? proveAddress(email, call) : { ...waitFor("email"), say: [askForEmail()] };
};
