import { and, eq } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import { storeConnections } from "@/drizzle/schema/stores";
import { DONE } from "@/lib/core/contracts/contract";
import { ok, type Result, refuse } from "@/lib/core/result";
import { storableJson } from "@/lib/core/text";
import { mirroredId } from "@/lib/core/vocabulary/stores";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { publish } from "@/lib/platform/live/publish";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { keyedHash } from "@/lib/platform/secrets";
import { askForSweep } from "@/lib/stores/connected/catalog/ask-for-sweep";
import { credentialsOf, readConnection, readConnectionRow } from "@/lib/stores/connected/connection";
import { platformOf } from "@/lib/stores/connected/platforms";
import type { Notice } from "@/lib/stores/connected/remote";
import { privacyEffect, type Reread, rereadEffect } from "./notices";
import { webhookSecretOf } from "./subscribe";

/** Past this, as in a bulk edit, one sweep is cheaper than a call for each. */
export const NOTICES_WAITING = 50;

/** WooCommerce tries a new webhook's address with this, unsigned. */
const PING = /^webhook_id=\d{1,20}$/;
const UNSIGNED = refuse("unauthenticated", "bad_signature", "The connected store did not sign this.");

/** Each kind has a lane, so that a flood takes one of the outbox's workers and never holds up a sign-in code. */
async function noteReread(tx: Tx, { storeKey, notice }: Reread): Promise<void> {
  const lane = `store:${notice.about}`;
  const id = "id" in notice ? notice.id : "";
  const about = notice.about === "product" ? mirroredId("prod", storeKey, id) : `${lane}:${id}`;
  // One that is yet to begin will read this change too. One that is running may have read already.
  const waiting = await tx.db
    .select({ about: outbox.about })
    .from(outbox)
    .where(and(eq(outbox.lane, lane), eq(outbox.status, "pending")));
  if (waiting.some((row) => row.about === about)) return;
  if (waiting.length >= NOTICES_WAITING) await askForSweep(tx, storeKey);
  else await enqueue(tx, rereadEffect, { storeKey, notice }, { lane, about });
}

async function note(tx: Tx, storeKey: string, notice: Notice, body: Buffer): Promise<unknown> {
  switch (notice.about) {
    case "catalog":
      return askForSweep(tx, storeKey);
    case "product":
    case "order":
    case "access_revoked":
      return noteReread(tx, { storeKey, notice });
    default: {
      // A delivery that is repeated is answered once. The same request on another day is a new one.
      const today = tx.now().toISOString().slice(0, 10);
      const dedupeKey = keyedHash(tx, "store-privacy", `${today} ${notice.about} ${body}`);
      return enqueue(tx, privacyEffect, privacyEffect.payload.parse(storableJson(notice)), { dedupeKey });
    }
  }
}

/** Answers once what is to be done has been committed. */
export async function receiveStoreWebhook(app: Ctx, headers: Headers, body: Buffer): Promise<Result<typeof DONE>> {
  if (PING.test(body.toString("latin1", 0, 40))) return ok(DONE);
  const connection = await readConnection(app);
  const row = connection && (await readConnectionRow(app, connection.key));
  if (!row) return UNSIGNED;
  const credentials = credentialsOf(app, row);
  const keys = { credentials, secret: webhookSecretOf(app, row) };
  const notices = platformOf(credentials).readWebhook({ headers, body }, keys);
  if (!notices) return UNSIGNED;
  await transact(app, async (tx) => {
    // First, since its lock makes deliveries take turns.
    await tx.db
      .update(storeConnections)
      .set({ webhookAt: tx.now(), webhooksDead: false })
      .where(eq(storeConnections.key, row.key));
    for (const notice of notices) await note(tx, row.key, notice, body);
    publish(tx, "store");
  });
  return ok(DONE);
}
