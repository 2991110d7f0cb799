import { inEnglish } from "@/lib/core/languages/speech";
import { listOf } from "@/lib/core/text";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { type Patch, set } from "@/lib/core/vocabulary/patches";
import type { ReturnReason } from "@/lib/core/vocabulary/returns";
import type { Fact } from "@/lib/engine/fact";
import { type CallTool, type CommandFlow, joinSteps, type Step, shownNow } from "@/lib/engine/flow";
import { escalate } from "@/lib/features/handoff";
import { askWhichItem, type Picked, pickLines } from "@/lib/features/order-goods";
import {
  aboutAnOrder,
  asChoices,
  type NumberedTask,
  statusNews,
  type TaskGoal,
  taskAt,
  taskEnded,
} from "@/lib/features/tracking";
import { PROBLEMS, type ProblemKind } from "./kinds";
import { t } from "./messages";
import { addedToReport, paymentsOnRecord, problemReported, remedies, whatTheRecordShows } from "./replies";

const REPORTING: TaskGoal = { kind: "order_problem", label: () => t("goal.orderProblem") };

type Task = NumberedTask<CommandOf<"order_problem">>;

const REASONS: Partial<Record<ProblemKind, ReturnReason>> = { damaged: "faulty", wrong: "wrong", missing: "late" };

function unitsOf(picked: Picked[]): { lineId: string; quantity: number }[] {
  return picked.slice(0, 8).map(({ line: { lineId, quantity }, item }) => ({
    lineId,
    quantity: Math.max(1, Math.min(Math.trunc(item.quantity ?? quantity), quantity)),
  }));
}

/** So that "refund it" and "send another" need not name the items again. */
function inMind({ orderNumber: number, kind }: Task, picked: Picked[], scene: Scene): Patch[] {
  const matter = { lines: unitsOf(picked), reasonKind: kind && REASONS[kind] };
  return picked.length > 0 ? [set("order", { number, matter, ...shownNow(scene) })] : [];
}

/** Something damaged can be put right without anybody having to write back. */
function offerRemedies(task: Task, picked: Picked[], order: Fact<OrderView>): Step {
  const { orderNumber, about } = task;
  const [lines, reasonKind] = [unitsOf(picked), "faulty"] as const;
  const options = [
    {
      label: t("button.replace"),
      command: {
        type: "exchange_item",
        orderNumber,
        about,
        reasonKind,
        asked: lines.map((line) => ({ ...line, same: true })),
        swaps: [],
      },
    },
    { label: t("button.refund"), command: { type: "request_refund", orderNumber, lines, reason: about, reasonKind } },
    { label: t("button.tellTeam"), command: { ...task, forStaff: true } },
  ] satisfies Parameters<typeof asChoices>[0];
  return {
    say: [remedies({ order }, { lineIds: lines.map(({ lineId }) => lineId), offered: asChoices(options) })],
    patches: [set("question", { topic: "remedy", options })],
    goals: [{ op: "complete", kind: REPORTING.kind }],
  };
}

/** The case pauses nothing, so that a late order can still ship and the buyer can still follow or return it. */
async function report(
  { kind, about }: Task,
  picked: Picked[],
  order: Fact<OrderView>,
  { state, paused }: Scene,
  call: CallTool,
): Promise<Step> {
  const { id, number } = order.value;
  const { what, tag, ofMoney } = PROBLEMS[kind ?? "other"];
  const items = picked.map(({ line, item }) =>
    item.quantity ? `${item.quantity} of ${line.quantity} × ${line.title}` : `${line.title} (${line.quantity} ordered)`,
  );
  const details = inEnglish(() => [
    `Order ${number}: ${what}.`,
    items[0] && `Items: ${listOf(items)}.`,
    `The record: ${statusNews(order.value)}`,
    about && `The buyer wrote: “${about}”`,
  ]);
  const escalation = {
    ...{ rule: ofMoney ? "billing_problem" : "order_problem", tag, title: `Order ${number}: ${what}` },
    details: details.filter(Boolean).join("\n"),
    concerns: { type: "order", id } as const,
  };
  const titles = picked.map(({ line }) => line.title);
  const asked = state.question?.fill?.command;
  const isAnswer = asked?.type === "order_problem" && asked.kind === kind && kind !== "damaged" && titles.length > 0;
  if (isAnswer && paused.caseId) return escalate(escalation, () => addedToReport(titles), call);
  const record = ofMoney
    ? paymentsOnRecord({ order, payments: await call("list_payments", { id }) })
    : whatTheRecordShows({ order });
  const words = { kind: kind ?? "other", items: titles } as const;
  return joinSteps(
    { say: [record] },
    await escalate(escalation, ({ handoff }) => problemReported({ handoff }, words), call),
  );
}

export const orderProblem: CommandFlow<"order_problem"> = aboutAnOrder(
  REPORTING,
  async ({ task: given, order }, scene, call) => {
    const goods = given.item ? { items: [{ words: given.item.slice(0, 200) }] } : (given.goods ?? { items: [] });
    const task = { ...given, item: undefined, goods };
    const { kind, forStaff } = task;
    // "My order came damaged" does not say that all of it did.
    const asked = { ...goods, all: goods.all && goods.items.length > 0 };
    const { picked, ambiguity } = PROBLEMS[kind ?? "other"].ofItems
      ? await pickLines(order.value, asked, scene, call)
      : { picked: [], ambiguity: undefined };
    const isRemedied = kind === "damaged" && !forStaff && order.value.parcels.length > 0;
    const patches = inMind(task, picked, scene);
    if (!ambiguity)
      return joinSteps(
        { patches },
        isRemedied
          ? offerRemedies(task, picked, order)
          : taskEnded(REPORTING, task, "complete", scene, await report(task, picked, order, scene, call)),
      );

    const question = askWhichItem(ambiguity, {
      order,
      again: (lineId) => ({
        ...task,
        goods: {
          items: [...unitsOf(picked), { lineId, quantity: ambiguity.item?.quantity ?? goods.quantity }].slice(-8),
        },
      }),
      fill: { command: task, field: "item" },
      besides: isRemedied ? [{ label: t("button.tellTeam"), command: { ...task, forStaff: true } }] : [],
    });
    // Nobody is kept from staff by a question, so the case opens first and the answer is added to it.
    return isRemedied
      ? { ...question, goals: taskAt(REPORTING, "item", task) }
      : joinSteps(
          joinSteps(await report(task, picked, order, scene, call), {
            goals: [{ op: "complete", kind: REPORTING.kind }],
          }),
          question,
        );
  },
);
