import type { Connection } from "@/lib/core/settings/store";
import { sentences } from "@/lib/core/text";
import { STORE_NAMES, type StoreKind } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { type ConnectionRow, readConnection, readConnectionRow } from "@/lib/stores/connected/connection";
import { durationInWords, type Finding } from "./finding";

const MINUTE_MS = 60_000;
/** docs/operations.md states these. */
const LAG = { warnsMs: 10 * MINUTE_MS, failsMs: 30 * MINUTE_MS };
const THROTTLE_SHOWN_MS = 15 * MINUTE_MS;

const RENEWAL: Record<StoreKind, string> = {
  shopify: "Install the app on the store again, and enter its client id and secret under Settings → Store.",
  woocommerce: "Make a new Read/Write key in WooCommerce, and enter it under Settings → Store.",
};

type Seen = { connection: Connection; row: ConnectionRow; msSince(at: Date): number };

function access({ connection: { kind, access }, row }: Seen): Finding {
  const label = "Store access";
  if (access === "revoked") {
    const detail = `${STORE_NAMES[kind]} refuses our credentials, so buyers are offered a person. ${RENEWAL[kind]}`;
    return { label, failing: true, detail };
  }
  const isDown = row.troubleKind === "down";
  const detail = isDown ? `The latest call failed. ${row.trouble}` : `${STORE_NAMES[kind]} takes our credentials.`;
  return { label, failing: false, warning: isDown, detail };
}

function lag({ connection, row, msSince }: Seen): Finding {
  const { sweep, syncedAt, connectedAt, failures, troubleKind, trouble } = row;
  const lagMs = msSince(syncedAt ?? connectedAt);
  // A large catalogue takes long to read, and refused credentials have an alert of their own.
  const isAdvancing = sweep?.advancedAt !== undefined && msSince(new Date(sweep.advancedAt)) < LAG.warnsMs;
  const isExplained = isAdvancing || connection.access === "revoked";
  return {
    label: "Store lag",
    failing: lagMs > LAG.failsMs && !isExplained,
    warning: lagMs > LAG.warnsMs,
    detail: sentences(
      syncedAt ? `The catalogue is at most ${durationInWords(lagMs)} behind.` : "The first sync has not ended.",
      sweep?.since === null && `${sweep.done} of ${Math.max(sweep.done, sweep.total)} products have been read.`,
      failures > 0 && `The last ${failures === 1 ? "sweep" : `${failures} sweeps`} failed.`,
      failures > 0 && troubleKind === "down" && trouble,
    ),
  };
}

function throttling({ row: { throttledAt }, msSince }: Seen): Finding {
  const isRecent = throttledAt !== null && msSince(throttledAt) < THROTTLE_SHOWN_MS;
  return {
    ...{ label: "Store throttling", failing: false, warning: isRecent },
    detail: isRecent
      ? `The store asked us to slow down ${durationInWords(msSince(throttledAt))} ago. Sweeps wait, and then go on.`
      : `None in the last ${durationInWords(THROTTLE_SHOWN_MS)}.`,
  };
}

function webhooks({ row: { webhookUrl, webhooksDead, webhookAt }, msSince }: Seen): Finding {
  const latest = webhookAt ? `The latest came ${durationInWords(msSince(webhookAt))} ago.` : "None has come yet.";
  const dead = `They were found stopped, or have missed a change, so only sweeps keep up. Check that the store can reach PUBLIC_URL. ${latest}`;
  const off = "Off, so changes come by sweep alone. They need a PUBLIC_URL that the store can reach over HTTPS.";
  return {
    ...{ label: "Store webhooks", failing: false, warning: webhooksDead },
    detail: webhookUrl === null ? off : webhooksDead ? dead : latest,
  };
}

/** None unless a store is connected. */
export async function storeFindings(ctx: Ctx): Promise<Record<string, Finding>> {
  const connection = await readConnection(ctx);
  const row = connection && (await readConnectionRow(ctx, connection.key));
  if (!connection || !row) return {};
  const seen = { connection, row, msSince: (at: Date): number => ctx.now().getTime() - at.getTime() };
  const checks = { store_access: access, store_lag: lag, store_throttling: throttling, store_webhooks: webhooks };
  return Object.fromEntries(
    Object.entries(checks).map(([name, check]) => {
      const finding = check(seen);
      return [name, { ...finding, path: finding.failing || finding.warning ? "/console/settings/store" : null }];
    }),
  );
}
