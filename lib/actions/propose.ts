import { pendingActions } from "@/drizzle/schema/actions";
import { ok, type Result, refuse } from "@/lib/core/result";
import { assistantSetting } from "@/lib/core/settings/assistant";
import type { ActionKindName, Proposal, RequestOf } from "@/lib/core/vocabulary/action";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { hashOf } from "@/lib/journal/content-hash";
import { later, type Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { readSetting } from "@/lib/platform/settings/read";
import { digestOf } from "./digest";
import { type ActionRow, move, openActions, unclaimed } from "./machine";
import { differenceFrom, kindOf, obstacleTo } from "./revalidate";

/** A summary about to expire is not worth showing again. */
const WORTH_REUSING_MS = 30_000;

const OBSTACLES = {
  switched_off: refuse("unavailable", "switched_off", "I can't do that just now."),
  paused: refuse("conflict", "paused", "Our team is looking after that."),
};

function toProposal({
  id,
  digest,
  kind,
  summary,
  expiresAt,
}: Pick<ActionRow, "id" | "digest" | "kind" | "summary" | "expiresAt">): Proposal {
  return { actionId: id, digest, kind, summary, expiresAt: expiresAt.toISOString() };
}

/** Records what the buyer is about to be shown. Asking again for the very same thing gives the same action. */
export async function propose<Name extends ActionKindName>(
  tx: Tx,
  actor: Actor,
  position: number,
  name: Name,
  request: RequestOf<Name>,
): Promise<Result<Proposal>> {
  const kind = kindOf(name);
  const obstacle = await obstacleTo(tx, name, request);
  if (obstacle) return OBSTACLES[obstacle];
  const read = await kind.read(tx, actor, request);
  if (!read.ok) return read;

  const now = tx.now();
  const slot = `${name}:${kind.slot(request)}`;
  const found = (await openActions(tx, actor.conversationId)).find((action) => action.slot === slot);
  if (found) {
    const older = await unclaimed(tx, found);
    const difference = differenceFrom(older, read.value);
    const same = !difference && hashOf(older.request) === hashOf(request);
    if (same && older.expiresAt > later(now, WORTH_REUSING_MS)) return ok(toProposal(older));
    await move(tx, older, older.expiresAt < now ? "expire" : "invalidate", "replaced", difference ?? {});
  }

  const { confirmationMinutes } = await readSetting(tx, assistantSetting);
  const bound = {
    kind: name,
    buyerId: actor.buyerId,
    conversationId: actor.conversationId,
    expiresAt: later(now, confirmationMinutes * 60_000),
    summary: kind.summary(read.value),
    snapshot: read.value,
  };
  const action = { ...bound, id: tx.newId(kind.prefix), digest: digestOf(bound) };
  const history = [{ status: "pending" as const, at: now.toISOString(), why: "proposed" }];
  await tx.db
    .insert(pendingActions)
    .values({ ...action, slot, request, status: "pending", proposedAt: position, history, createdAt: now });
  publish(tx, "actions");
  return ok(toProposal(action));
}
