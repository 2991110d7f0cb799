import { and, eq, isNotNull, sql } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import { storeProducts } from "@/drizzle/schema/stores";
import type { StoreView } from "@/lib/core/contracts/store";
import { type Connection, storeSetting } from "@/lib/core/settings/store";
import { countOf } from "@/lib/core/text";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { type ConnectionRow, readConnectionRow } from "./connection";

const FAULTS_NAMED = 5;

const DISCONNECTED: StoreView = {
  ...{ kind: null, url: null, name: null, status: "disconnected", syncedAt: null, progress: null, products: 0 },
  ...{ trouble: null, throttledAt: null, webhooks: { status: "off", lastAt: null }, warnings: [] },
};

function statusOf({ access }: Connection, { troubleKind, syncedAt }: ConnectionRow): StoreView["status"] {
  if (access === "revoked") return "revoked";
  if (troubleKind === "down") return "unreachable";
  return syncedAt ? "connected" : "syncing";
}

async function leftOut(ctx: Ctx, key: string): Promise<string[]> {
  const rows = await ctx.db
    .select({ fault: sql<string>`${storeProducts.fault}`, all: sql<number>`(count(*) over ())::int` })
    .from(storeProducts)
    .where(and(eq(storeProducts.storeKey, key), isNotNull(storeProducts.fault)))
    .orderBy(storeProducts.remoteId)
    .limit(FAULTS_NAMED);
  const more = (rows[0]?.all ?? 0) - rows.length;
  return [...rows.map(({ fault }) => fault), ...(more > 0 ? [`${countOf(more, "more product")} left out.`] : [])];
}

export async function readStoreView(ctx: Ctx): Promise<StoreView> {
  const { connection } = await readFreshSetting(ctx, storeSetting);
  const row = connection && (await readConnectionRow(ctx, connection.key));
  if (!connection || !row) return DISCONNECTED;
  const { sweep, wholeWanted, webhookUrl, webhooksDead } = row;
  const asked = wholeWanted ? { done: 0, total: 0 } : null;
  return {
    ...{ kind: connection.kind, url: connection.url, name: connection.name, status: statusOf(connection, row) },
    syncedAt: row.syncedAt?.toISOString() ?? null,
    progress: sweep?.since === null ? { done: sweep.done, total: Math.max(sweep.done, sweep.total) } : asked,
    products: await ctx.db.$count(products, and(products.mirrored, products.published)),
    trouble: row.trouble,
    throttledAt: row.throttledAt?.toISOString() ?? null,
    webhooks: {
      status: webhookUrl === null ? "off" : webhooksDead ? "dead" : "live",
      lastAt: row.webhookAt?.toISOString() ?? null,
    },
    warnings: [...row.warnings, ...(await leftOut(ctx, connection.key))],
  };
}
