import { inEnglish, type Language, saidIn, speech } from "@/lib/core/languages/speech";
import { present } from "@/lib/core/result";
import { type Goal, type GoalChange, isOpen, resumable } from "@/lib/core/vocabulary/goals";
import type { Assistant } from "./feature";

type Turn = { position: number; newId(): string; kinds: Assistant["goals"]; languages: Language[] };

/** A goal outlasts a change of language, so it is named in all of them. */
function named(
  { label: say, checkpoint }: Extract<GoalChange, { op: "pursue" }>,
  languages: Language[],
): Pick<Goal, "label" | "checkpoint"> {
  const label = inEnglish(say);
  const sayIn = (language: Language): string =>
    language.code === speech().language.code ? say() : saidIn({ language, locale: language.grammar.locale }, say);
  const labels = languages
    .map((language) => ({ language: language.code, label: sayIn(language) }))
    .filter((each) => each.label !== label);
  return { label, checkpoint: labels.length > 0 ? { ...checkpoint, labels } : checkpoint };
}

/** Applies one change. Goals that it leaves alone keep their identity, which is how a turn finds what to save. */
export function changeGoals(
  goals: Goal[],
  change: GoalChange,
  { position, newId, kinds, languages }: Turn,
): { goals: Goal[]; id: string | null } {
  const key = change.key ?? "";
  const found = goals.find((goal) => isOpen(goal) && goal.kind === change.kind && goal.key === key);

  if (change.op !== "pursue") {
    if (!found) return { goals, id: null };
    const changed: Goal =
      change.op === "offer"
        ? { ...found, offered: true }
        : { ...found, status: change.op === "complete" ? "completed" : "abandoned", blockers: [], touchedAt: position };
    return { goals: goals.map((goal) => (goal === found ? changed : goal)), id: found.id };
  }

  const { kind, blockers = [] } = change;
  const interrupted = present(kinds[kind], `the goal kind ${kind}`).child ? resumable(goals)[0]?.id : undefined;
  const pursued: Goal = {
    id: found?.id ?? newId(),
    parentId: found ? found.parentId : (interrupted ?? null),
    status: blockers.length > 0 ? "blocked" : "active",
    touchedAt: position,
    offered: false,
    ...{ kind, key, ...named(change, languages), blockers },
  };
  const others = goals
    .filter((goal) => goal !== found)
    .map((goal): Goal => (goal.status === "active" ? { ...goal, status: "paused" } : goal));
  return { goals: [...others, pursued], id: pursued.id };
}
