import { optionChosen } from "@/lib/core/vocabulary/answers";
import { choice } from "@/lib/core/vocabulary/choices";
import { resumable } from "@/lib/core/vocabulary/goals";
import type { Question } from "@/lib/core/vocabulary/state";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { proposalRefused, proposing, withdrawing } from "@/lib/engine/confirmation";
import { within } from "@/lib/engine/fact";
import type { CommandFlow } from "@/lib/engine/flow";
import { actionDismissed, tapToConfirm } from "@/lib/engine/replies";
import { asYouWish, cannotRead, didYouMean, fileKept, fileNotKept, photoKept, pinKept, whatNext } from "./replies";

export function buttonsOf(question: Question | null): Choice[] {
  return (question?.options ?? []).map(({ label, command }) => choice(label, command));
}

/** A typed "yes" never executes an action: it brings the summary and its button back. */
export const affirm: CommandFlow<"affirm"> = async (_, { state: { question }, pending, goals }, call) => {
  if (question?.yes) return { next: [question.yes] };
  const open =
    pending.length > 0 && question?.topic !== "which_product" && question?.topic !== "which_option"
      ? await call("prepare_open_action", null)
      : null;
  if (open?.value?.ok)
    return {
      say: [tapToConfirm({ proposal: within(open, open.value.value) })],
      writes: [proposing(open.value.value)],
      outcome: "same_question",
    };
  if (open?.value?.ok === false) return proposalRefused(within(open, open.value));
  if (question?.options || question?.fill) return { next: [{ type: "repeat" }] };
  const isCheckingOut = goals.some(({ kind, status }) => kind === "checkout" && status === "active");
  return isCheckingOut ? { next: [{ type: "checkout" }] } : { say: [whatNext()] };
};

/** "No" to a summary withdraws it. A task such as a cancellation ends with it; a checkout stays open. */
export const deny: CommandFlow<"deny"> = async (_, { state: { question }, pending, goals }, call, assistant) => {
  if (question?.no) return { next: [question.no] };
  const newest = pending.at(-1);
  if (question?.yes || !newest) return { say: [asYouWish()] };
  const verdict = await call("list_open_actions", { kinds: [newest.kind] });
  const taskGoal = resumable(goals).find(
    ({ kind }) => kind === assistant.actionFlows[newest.kind]?.goal && assistant.goals[kind]?.child,
  );
  return {
    say: [actionDismissed({ verdict })],
    writes: withdrawing(verdict.value),
    goals: taskGoal && [{ op: "abandon", kind: taskGoal.kind, key: taskGoal.key }],
  };
};

function filled(
  { command, field, expects }: NonNullable<Question["fill"]>,
  text: string,
  attachmentId?: string,
): unknown {
  if ((expects === "photo") !== (attachmentId !== undefined)) return null;
  const earlier: unknown = Object.entries(command).find(([name]) => name === field)?.[1];
  const values: Partial<Record<typeof expects, unknown>> = {
    photo: attachmentId,
    number: Number(text),
    options: [...(Array.isArray(earlier) ? earlier : []), text],
  };
  return { ...command, [field]: values[expects] ?? text };
}

export const answer: CommandFlow<"answer"> = async (
  { text, attachmentId },
  { state: { question }, paused },
  _,
  { parse },
) => {
  const chosen = question && attachmentId === undefined ? optionChosen(question, text) : null;
  const command = chosen ?? (question?.fill && parse(filled(question.fill, text.trim(), attachmentId)));
  if (command) return { next: [command] };
  if (attachmentId !== undefined) return { say: [photoKept(paused.caseId !== null)], outcome: "same_question" };
  return { say: [didYouMean(buttonsOf(question))], failure: "invalid_input", outcome: "same_question" };
};

export const unsupportedInput: CommandFlow<"unsupported_input"> = async ({ what }) => ({
  say: [what === "map_pin" ? pinKept() : cannotRead()],
  failure: "invalid_input",
  outcome: "same_question",
});

export const fileSent: CommandFlow<"file_sent"> = async ({ kind, outcome, captioned }, { paused }) => {
  const withStaff = paused.caseId !== null;
  return {
    say: [outcome === "kept" ? fileKept({ kind, captioned, withStaff }) : fileNotKept({ kind, outcome })],
    failure: captioned || (outcome === "kept" && withStaff) ? undefined : "invalid_input",
    outcome: "same_question",
  };
};
