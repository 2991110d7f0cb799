import { t } from "@/lib/core/messages/turn";
import { ok, type Result, refuse } from "@/lib/core/result";
import { assistantSetting } from "@/lib/core/settings/assistant";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { hashOf } from "@/lib/journal/content-hash";
import { later } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { digestOf } from "./digest";
import type { ActionKind, ShopView } from "./kind";
import { type ActionRow, ended, unclaimed } from "./machine";
import { differenceFrom, obstacleTo, readSnapshot } from "./revalidate";

/** A summary about to expire is not worth showing again. */
const WORTH_REUSING_MS = 30_000;

const OBSTACLES = {
  switched_off: refuse("unavailable", "switched_off", () => t("refusal.switched_off")),
  paused: refuse("conflict", "paused", () => t("refusal.paused")),
};

export function toProposal({ id, digest, kind, summary, expiresAt }: ActionRow): Proposal {
  return { actionId: id, digest, kind, summary, expiresAt: expiresAt.toISOString() };
}

/** The action to show, after the older one in its slot if that has to end. */
export type Prepared = { action: ActionRow; replaced?: ActionRow };

type Asked = Pick<ActionRow, "kind" | "request" | "proposedAt">;

/**
 * Works out what the buyer is about to be shown, and saves nothing. Asking again for the very same thing gives the same action,
 * unless its summary would now be worded otherwise. With `asShown`, it does even then.
 */
export async function prepare(
  view: ShopView,
  kind: ActionKind,
  asked: Asked,
  open: readonly ActionRow[],
  { asShown = false } = {},
): Promise<Result<Prepared>> {
  const { app, actor } = view;
  const [obstacle, read] = await Promise.all([obstacleTo(view, kind, asked), readSnapshot(view, kind, asked.request)]);
  if (obstacle) return OBSTACLES[obstacle];
  if (!read.ok) return read;

  const now = app.now();
  const slot = `${asked.kind}:${kind.slot(asked.request)}`;
  const older = open.find((action) => action.slot === slot);
  const difference = older && differenceFrom(kind, older, read.value);
  const summary = kind.summary(read.value);
  const isSame =
    older &&
    !difference &&
    hashOf(older.request) === hashOf(asked.request) &&
    (asShown || hashOf(older.summary) === hashOf(summary));
  if (isSame && older.expiresAt > later(now, WORTH_REUSING_MS)) return ok({ action: unclaimed(older, now) });

  const { confirmationMinutes } = await readSetting(app, assistantSetting);
  const bound = {
    kind: asked.kind,
    buyerId: actor.buyerId,
    conversationId: actor.conversationId,
    expiresAt: later(now, confirmationMinutes * 60_000),
    summary,
    snapshot: read.value,
  };
  const action: ActionRow = {
    ...asked,
    ...bound,
    ...{ id: app.newId(kind.prefix), digest: digestOf(bound), slot, status: "pending", createdAt: now },
    ...{ claimToken: null, claimUntil: null, outcome: null, changes: null, reason: null },
    history: [{ status: "pending", at: now.toISOString(), why: "proposed" }],
  };
  if (!older) return ok({ action });
  const event = older.expiresAt < now ? "expire" : "invalidate";
  return ok({ action, replaced: ended(older, { event, why: "replaced", ...difference }, now) });
}
