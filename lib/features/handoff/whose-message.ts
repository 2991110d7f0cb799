import type { Command } from "@/lib/core/vocabulary/command";
import type { Scene, Trigger } from "@/lib/core/vocabulary/decision";
import type { Assistant, Requesting } from "@/lib/engine/feature";

type Words = Extract<Trigger, { kind: "words" }>;

/** A question is hardly ever an answer, so a likely reading of one will do. Any statement may be one. */
const LIKELY = 0.5;
const SURE = 0.9;

/** "It" and "the blue one" point at what the last speaker mentioned, so a product has to be named. */
function namesItsProduct(command: Command): boolean {
  const products = "products" in command ? command.products : "product" in command ? [command.product] : [];
  return (
    products.length > 0 &&
    products.every((product) => (product?.shown ? undefined : product?.words) ?? product?.productId)
  );
}

/**
 * Orders are what staff mostly ask about, so a statement about one is theirs. Where the case names its subject,
 * the pause decides instead, unless this message is the first since their question.
 */
function isOwnOrderMatter(command: Command, { asks }: Words, { paused }: Scene): boolean {
  if (paused.subjects.length > 0) return asks === true || !paused.awaitsAnswer;
  return asks === true && (command.type === "track_order" || ("orderNumber" in command && !!command.orderNumber));
}

/** Once staff have replied, the assistant takes only what is clearly meant for it. The rest is theirs to answer. */
export function meantForAssistant(trigger: Requesting, scene: Scene, assistant: Assistant): Command[] {
  const { staffRepliedAt } = scene.paused;
  if (staffRepliedAt === null) return trigger.commands;
  // Staff have a file that was kept, but the buyer must hear at once of one that was not.
  const lostFiles = trigger.commands.filter((each) => each.type === "file_sent" && each.outcome !== "kept");
  const commands = trigger.commands.filter(({ type }) => type !== "file_sent");
  return [...lostFiles, ...clearRequests({ ...trigger, commands }, scene, staffRepliedAt, assistant)];
}

function clearRequests(trigger: Requesting, scene: Scene, staffRepliedAt: number, { has }: Assistant): Command[] {
  const askedLast = (scene.state.question?.askedAt ?? 0) > staffRepliedAt;
  if (trigger.kind === "tap")
    return trigger.commands.filter(({ type }) => type !== "unsupported_input" && (askedLast || type !== "answer"));

  const requests = trigger.commands.filter((command) => !has("small_talk", command));
  if (askedLast) return requests;
  const { bare, answers, asks, confidence = 1 } = trigger;
  const isClear = !bare && confidence >= (asks ? LIKELY : SURE);
  // The buyer has turned to the assistant since, so "the second one" is among what it showed.
  const showedLast = scene.goals.some(({ kind, touchedAt }) => kind !== "support" && touchedAt > staffRepliedAt);
  return requests.filter((command) => {
    if (command.type === "risk" || command.type === "set_language") return true;
    if (has("order_matter", command)) return isClear && isOwnOrderMatter(command, trigger, scene);
    if (showedLast) return bare || confidence >= LIKELY;
    return isClear && (asks || !answers) && (has("opening", command) || namesItsProduct(command));
  });
}
