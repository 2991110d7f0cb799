import { inEnglish } from "@/lib/core/languages/speech";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { draftName } from "@/lib/core/vocabulary/drafts";
import type { GoalChange, GoalKind } from "@/lib/core/vocabulary/goals";
import { clear } from "@/lib/core/vocabulary/patches";
import type { SignedIn } from "@/lib/core/vocabulary/sellers";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import { type Fact, within } from "@/lib/engine/fact";
import { type CallTool, type CommandFlow, type Flow, joinSteps, type Step, write } from "@/lib/engine/flow";
import { escalate, holdChat } from "@/lib/features/handoff";
import { type SellerTask, sellerViewSchema } from "./commands";
import { t } from "./messages";
import {
  askSellerCode,
  askSellerEmail,
  codeRefused,
  codeSent,
  handedToStaff,
  sellerMenu,
  signedIn,
  signedOut,
} from "./replies/account";
import { askSellerOrApplicantEmail, codeSentToAnyone } from "./replies/application";
import { askFor, refused } from "./steps";

const SELLER_WORK: readonly GoalKind[] = ["seller_verification", "product_draft", "seller_orders", "payout"];
const OUT_OF_SCOPE: Step = { next: [{ type: "out_of_scope" }] };
const APPLY: Step = { next: [{ type: "seller_apply" }] };
const SIGN_IN_DONE: GoalChange = { op: "complete", kind: "seller_sign_in" };

type Stage = "seller_sign_in" | "seller_code";

/** The question carries the whole task. The checkpoint keeps it only if it is a view, and neither sends a code. */
function asking(type: Stage, task: SellerTask | undefined): Step {
  const field = type === "seller_code" ? "code" : "email";
  const checkpoint = { step: field, resume: { type, task: sellerViewSchema.safeParse(task).data } };
  return {
    patches: [askFor({ type, task }, field, field)],
    goals: [{ op: "pursue", kind: "seller_sign_in", label: () => t("goal.signingInAsSeller"), checkpoint }],
  };
}

function askForEmail({ goals }: Scene, task: SellerTask | undefined, mayApply = false): Step {
  const returning = goals.some(({ kind }) => SELLER_WORK.includes(kind));
  return {
    ...asking("seller_sign_in", task),
    say: [mayApply && !returning ? askSellerOrApplicantEmail() : askSellerEmail({ returning })],
  };
}

/** A button such as "Get a new code" does not repeat the task, so it is taken from the open question. */
function taskOf({ task }: CommandOf<Stage>, { state }: Scene): SellerTask | undefined {
  const asked = state.question?.fill?.command;
  return task ?? (asked?.type === "seller_sign_in" || asked?.type === "seller_code" ? asked.task : undefined);
}

export type SellerFlow<Type extends SellerTask["type"]> = (
  command: CommandOf<Type>,
  scene: Scene,
  call: CallTool,
  seller: Fact<SignedIn>,
) => Promise<Step>;

/** Every piece of seller work passes here on every turn, so a button, a checkpoint or an answer never outlives access. */
export function forSeller<Type extends SellerTask["type"]>(flow: SellerFlow<Type>): Flow<CommandOf<Type> & SellerTask> {
  return async (command, scene, call) => {
    const access = await call("read_seller_access", null);
    if (access.value.state === "signed_in") return flow(command, scene, call, within(access, access.value.seller));
    if (access.value.state === "signed_out") return askForEmail(scene, command, access.value.mayApply);
    return access.value.state === "applicant" ? APPLY : OUT_OF_SCOPE;
  };
}

export const showMenu: SellerFlow<"seller_home"> = async (_, __, ___, seller) => ({ say: [sellerMenu({ seller })] });

async function carryOn(task: SellerTask | undefined, call: CallTool): Promise<Step> {
  const access = await call("read_seller_access", null);
  if (access.value.state === "applicant") return APPLY;
  return {
    say: access.value.state === "signed_in" ? [signedIn({ seller: within(access, access.value.seller) })] : [],
    patches: [clear("question")],
    goals: [SIGN_IN_DONE],
    next: [task ?? { type: "seller_home" }],
  };
}

export const signIn: CommandFlow<"seller_sign_in"> = async (command, scene, call) => {
  const access = (await call("read_seller_access", null)).value;
  if (access.state === "no_sellers") return { ...OUT_OF_SCOPE, goals: [{ op: "abandon", kind: "seller_sign_in" }] };
  const task = taskOf(command, scene);
  if (!command.email)
    return access.state === "signed_out" ? askForEmail(scene, task, access.mayApply) : carryOn(task, call);
  const sent = await call("check_seller_email", { email: command.email });
  if (!sent.value.ok) return { ...asking("seller_sign_in", task), ...refused(sent, sent.value) };
  const mayApply = access.state === "applicant" || (access.state === "signed_out" && access.mayApply);
  return {
    ...asking("seller_code", task),
    say: [mayApply ? codeSentToAnyone({ sent }) : codeSent({ sent })],
    writes: [write("send_seller_code", sent.value.value)],
  };
};

export const enterCode: CommandFlow<"seller_code"> = async (command, scene, call) => {
  if ((await call("read_seller_access", null)).value.state === "no_sellers")
    return { next: [{ type: "seller_sign_in" }] };
  const task = taskOf(command, scene);
  // Anything but six digits is no guess, and does not count as a wrong one.
  if (!command.code || !/^\d{6}$/.test(command.code)) return { ...asking("seller_code", task), say: [askSellerCode()] };
  const check = await call("judge_code", { typed: command.code });
  const writes = [write("enter_code", { typed: command.code, ...check.value })];
  switch (check.value.outcome) {
    case "proven":
      return { writes: [...writes, write("sign_seller_in", null)], next: [{ type: "seller_sign_in", task }] };
    case "wrong":
      return {
        ...asking("seller_code", task),
        say: [codeRefused({ check }, "wrong")],
        writes,
        failure: "invalid_input",
      };
    case "expired":
      return {
        ...asking("seller_sign_in", task),
        say: [codeRefused({ check }, "expired"), askSellerEmail({ returning: true })],
        failure: "invalid_input",
      };
    case "locked":
      return { say: [codeRefused({ check }, "locked")], failure: "limit_reached" };
    case "too_many": {
      const held = await holdChat(
        { rule: "wrong_codes", title: "Too many wrong seller codes", hold: "security" },
        call,
      );
      return joinSteps({ writes, failure: "not_allowed" }, held);
    }
  }
};

/** The open work is dropped from this chat, which someone else may use next. The drafts and answers themselves stay. */
export const signOut: CommandFlow<"seller_sign_out"> = async (_, { goals }, call) => {
  const open = goals.filter(({ kind }) => kind === "seller_sign_in" || SELLER_WORK.includes(kind));
  const { state } = (await call("read_seller_access", null)).value;
  if (state !== "signed_in" && state !== "applicant" && open.length === 0) return OUT_OF_SCOPE;
  const writes = [write("sign_seller_out", null)];
  // An applicant has no account to leave, only an address to change.
  if (state === "applicant") return { writes, next: [{ type: "seller_sign_in" }] };
  return { writes, say: [signedOut()], goals: open.map(({ kind, key }) => ({ op: "abandon", kind, key })) };
};

export const askStaff: SellerFlow<"seller_ask_staff"> = async ({ draftId }, _, call, { value: { sellerId, name } }) => {
  const read = draftId === undefined ? null : await call("read_draft", { draftId });
  if (read && !read.value.ok) return refused(read, read.value);
  const draft = read?.value.ok ? read.value.value : null;
  const subject: Subject = draft ? { type: "product_draft", id: draft.draftId } : { type: "payout", id: sellerId };

  return escalate(
    {
      rule: "requested",
      title: `${name}: ${draft ? `${inEnglish(() => draftName(draft))} draft` : "payouts"}`,
      subject,
    },
    (facts) => handedToStaff(facts, draft && draftName(draft)),
    call,
  );
};
