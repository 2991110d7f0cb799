import { incidentSetting } from "@/lib/core/settings/assistant";
import type { ActionKindName, RequestOf } from "@/lib/core/vocabulary/action";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Change } from "@/lib/core/vocabulary/surfaces";
import { hashOf } from "@/lib/journal/content-hash";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { pausedSubjects } from "@/lib/support/queries";
import type { ActionKind, BoundFact } from "./kind";
import { ACTION_KINDS } from "./kinds/registry";
import type { ActionRow } from "./machine";

export function kindOf(name: ActionKindName): ActionKind {
  return ACTION_KINDS[name];
}

export function requestOf(action: ActionRow): RequestOf<ActionKindName> {
  return action.request as RequestOf<ActionKindName>;
}

/** Why people do not want this done now, if they don't. */
export async function obstacleTo(
  ctx: Ctx,
  name: ActionKindName,
  request: RequestOf<ActionKindName>,
): Promise<"switched_off" | "paused" | null> {
  const subjects = kindOf(name).subjects(request);
  const [{ disabledActions, staffOnly }, paused] = await Promise.all([
    readFreshSetting(ctx, incidentSetting),
    subjects.length > 0 ? pausedSubjects(ctx, subjects) : [],
  ]);
  if (staffOnly || disabledActions.includes(name)) return "switched_off";
  return paused.length > 0 ? "paused" : null;
}

function changesBetween(before: BoundFact[], after: BoundFact[]): Change[] {
  // Taken from both lists in step, so that a new item is named before the totals that it moved.
  const placed = [before, after].flatMap((facts) => facts.map(({ label }, place) => ({ label, place })));
  const labels = new Set(placed.sort((a, b) => a.place - b.place).map(({ label }) => label));
  return [...labels].flatMap((label) => {
    const [old, fresh] = [before, after].map((facts) => facts.find((fact) => fact.label === label));
    if (old?.value === fresh?.value || ((old ?? fresh)?.detailOf && !(old && fresh))) return [];
    return [
      {
        label,
        before: old?.value ?? "none",
        after: fresh?.value ?? "none",
        ...((old ?? fresh)?.personal && { personal: true }),
      },
    ];
  });
}

export type Difference = Pick<ActionRow, "changes" | "reason">;

export function differenceFrom(action: ActionRow, snapshot: object): Difference | null {
  if (hashOf(snapshot) === hashOf(action.snapshot)) return null;
  const kind = kindOf(action.kind);
  return { changes: changesBetween(kind.facts(action.snapshot), kind.facts(snapshot)), reason: null };
}

/** Reads every bound fact again. Null means that all of them are as the buyer was shown. */
export async function revalidate(ctx: Ctx, actor: Actor, action: ActionRow): Promise<Difference | null> {
  const fresh = await kindOf(action.kind).read(ctx, actor, requestOf(action));
  return fresh.ok ? differenceFrom(action, fresh.value) : { changes: [], reason: fresh.message };
}
