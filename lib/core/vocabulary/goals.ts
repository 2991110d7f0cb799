import { z } from "zod";
import { speech } from "@/lib/core/languages/speech";
import { declaredName, storedCommandSchema } from "./command";

export type GoalKind = string;
export const goalKindSchema = declaredName("goals");

/** Stands for an open case. It is staff's to go on with, so it is never offered again or listed as unfinished. */
export const SUPPORT_GOAL = "support";

export const goalStatusSchema = z.enum(["active", "paused", "blocked", "completed", "abandoned"]);
export type GoalStatus = z.infer<typeof goalStatusSchema>;
export const OPEN_GOAL_STATUSES: readonly GoalStatus[] = ["active", "paused", "blocked"];

const checkpointSchema = z.object({
  step: z.string(),
  /** Run to go on from here. It must only restore the view: it re-reads everything and writes nothing. */
  resume: storedCommandSchema,
  /** The tool run that this step rests on, and the ids that it found. */
  run: z.string().optional(),
  references: z.array(z.string()).optional(),
  /** The goal's label in each of the shop's languages, where buyers are not told the English one. The engine sets it. */
  labels: z.array(z.object({ language: z.string(), label: z.string() })).optional(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const blockerSchema = z.object({ code: z.string(), detail: z.string(), run: z.string().optional() });
export type Blocker = z.infer<typeof blockerSchema>;

const goalSchema = z.object({
  id: z.string(),
  kind: goalKindSchema,
  /** Tells apart several open goals of one kind, such as product drafts. */
  key: z.string(),
  status: goalStatusSchema,
  parentId: z.string().nullable(),
  /** Completes "Shall we go on with …?". It is in English, for staff, and holds nothing personal. */
  label: z.string(),
  checkpoint: checkpointSchema,
  blockers: z.array(blockerSchema),
  /** Whether going on has been offered since it was last worked on. */
  offered: z.boolean(),
  /** The position of the turn that last worked on it. */
  touchedAt: z.int(),
});
export type Goal = z.infer<typeof goalSchema>;

export type GoalChange =
  /** Opens the goal or moves it on. It becomes the active one, or `blocked` with blockers. */
  | { op: "pursue"; kind: GoalKind; key?: string; label(): string; checkpoint: Checkpoint; blockers?: Blocker[] }
  /** Does nothing if no such goal is open. */
  | { op: "complete" | "abandon" | "offer"; kind: GoalKind; key?: string };

/** What the buyer is told that a goal is. */
export function labelOf({ label, checkpoint }: Goal): string {
  return checkpoint.labels?.find(({ language }) => language === speech().language.code)?.label ?? label;
}

export function isOpen({ status }: Goal): boolean {
  return OPEN_GOAL_STATUSES.includes(status);
}

/** What there is to go on with, the latest first. Within one turn, the goal pursued last is last in `goals`. */
export function resumable(goals: Goal[]): Goal[] {
  const rank = (goal: Goal): number => goal.touchedAt * 2 + (goal.status === "paused" ? 0 : 1);
  return goals.filter((goal) => isOpen(goal) && goal.kind !== SUPPORT_GOAL).sort((a, b) => rank(b) - rank(a));
}

/** The work that "it" can mean: the latest, if it is of this kind and nothing has interrupted it. */
export function inHand(goals: Goal[], kind: GoalKind): Goal | undefined {
  const [latest] = resumable(goals);
  return latest?.kind === kind && latest.status !== "paused" ? latest : undefined;
}
