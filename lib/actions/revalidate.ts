import { FOR_STAFF, isPlainEnglish } from "@/lib/core/languages/speech";
import { t } from "@/lib/core/messages/turn";
import type { Result } from "@/lib/core/result";
import { incidentSetting } from "@/lib/core/settings/assistant";
import type { Change } from "@/lib/core/vocabulary/surfaces";
import { hashOf } from "@/lib/journal/content-hash";
import { speaking } from "@/lib/platform/languages/speaking";
import { readFreshSetting } from "@/lib/platform/settings/read";
import type { ActionKind, BoundFact, ShopView } from "./kind";
import type { ActionRow, Ending } from "./machine";

function changeOf(old: BoundFact | undefined, fresh: BoundFact | undefined): Change[] {
  const fact = old ?? fresh;
  if (!fact || old?.value === fresh?.value || (fact.detailOf && !(old && fresh))) return [];
  const none = t("action.changed.none");
  return [
    {
      label: fact.label,
      before: old?.value ?? none,
      after: fresh?.value ?? none,
      ...(fact.personal && { personal: true }),
    },
  ];
}

function changesBetween(before: BoundFact[], after: BoundFact[]): Change[] {
  // Taken from both lists in step, so that a new item is named before the totals that it moved.
  const placed = [before, after].flatMap((facts) => facts.map(({ id }, place) => ({ id, place })));
  const ids = new Set(placed.sort((a, b) => a.place - b.place).map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [old, fresh] = [before, after].map((facts) => facts.find((fact) => fact.id === id));
    // A renamed product or tax is shown under both of its names.
    const isRenamed = old?.label !== fresh?.label;
    return isRenamed ? [...changeOf(old, undefined), ...changeOf(undefined, fresh)] : changeOf(old, fresh);
  });
}

/**
 * A snapshot is compared, and becomes the order that staff read, so it is the same whatever the buyer's language and
 * the owner's wordings. Only a refusal is for the buyer, and is read again in their speech.
 */
export async function readSnapshot(view: ShopView, kind: ActionKind, request: object): Promise<Result<object>> {
  const read = await speaking(FOR_STAFF, () => kind.read(view, request));
  if (read.ok || isPlainEnglish()) return read;
  const worded = await kind.read(view, request);
  return worded.ok ? read : worded;
}

export type Difference = Pick<ActionRow, "changes" | "reason">;

export function differenceFrom(kind: ActionKind, action: ActionRow, snapshot: object): Difference | null {
  if (hashOf(snapshot) === hashOf(action.snapshot)) return null;
  return { changes: changesBetween(kind.facts(action.snapshot), kind.facts(snapshot)), reason: null };
}

/** Why people do not want this done now, if they don't. */
export async function obstacleTo(
  view: ShopView,
  kind: ActionKind,
  { kind: name, request }: Pick<ActionRow, "kind" | "request">,
): Promise<"switched_off" | "paused" | null> {
  const [{ disabledActions, staffOnly }, paused] = await Promise.all([
    readFreshSetting(view.app, incidentSetting),
    view.paused(kind.subjects(request)),
  ]);
  if (staffOnly || disabledActions.includes(name)) return "switched_off";
  return paused.length > 0 ? "paused" : null;
}

/** Reads every bound fact again. Null means that nothing is in the way, and all of them are as the buyer was shown. */
export async function revalidate(view: ShopView, kind: ActionKind, action: ActionRow): Promise<Ending | null> {
  const [obstacle, fresh] = await Promise.all([
    obstacleTo(view, kind, action),
    readSnapshot(view, kind, action.request),
  ]);
  if (obstacle) return { event: "invalidate", why: obstacle };
  const difference = fresh.ok ? differenceFrom(kind, action, fresh.value) : { changes: [], reason: fresh.message };
  return difference && { event: "invalidate", why: "facts_changed", ...difference };
}
