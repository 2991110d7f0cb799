import { eq, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { SaleVariant, StockLine } from "@/lib/core/vocabulary/catalog";
import type { Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { SALE_COLUMNS, withFullTitle } from "./queries/variants";

/** Locks in the order of ids, as every writer of variants must, and returns them as they now stand. */
export async function lockVariants(tx: Tx, variantIds: readonly string[]): Promise<SaleVariant[]> {
  if (variantIds.length === 0) return [];
  const rows = await tx.db
    .select(SALE_COLUMNS)
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(inArray(variants.id, variantIds))
    .orderBy(variants.id)
    .for("no key update", { of: variants });
  return rows.map(withFullTitle);
}

export function unknownVariant(): Refusal<"unknown_variant"> {
  return refuse("not_found", "unknown_variant", t("stock.withdrawn"));
}

export function outOfStock({ title, stock }: Pick<SaleVariant, "title" | "stock">): Refusal<"out_of_stock"> {
  return refuse("conflict", "out_of_stock", t("stock.short", { title, stock: stock ?? 0 }));
}

function unitsByVariant(lines: readonly StockLine[]): Map<string, number> {
  const units = new Map<string, number>();
  for (const { variantId, quantity } of lines) {
    if (!Number.isInteger(quantity) || quantity < 0) throw new Error(`${quantity} is not a quantity`);
    units.set(variantId, (units.get(variantId) ?? 0) + quantity);
  }
  return units;
}

/** Adds each `change` of a JSON list of `{ id, change }`. The caller has locked the variants, and publishes "catalog". */
export function stockMove(moves: SQLWrapper, variantIds: SQLWrapper): SQL {
  return sql`
    update variants set stock = stock + move.change
    from json_to_recordset(${moves}) as move(id text, change int)
    where variants.id = move.id and variants.id = any(${variantIds}) and stock is not null`;
}

async function moveStock(tx: Tx, units: Map<string, number>, sign: 1 | -1): Promise<void> {
  const moves = [...units].map(([id, quantity]) => ({ id, change: sign * quantity }));
  await tx.db.execute(stockMove(sql.param(JSON.stringify(moves)), sql.param([...units.keys()])));
  publish(tx, "catalog");
}

/** Takes every line or none. */
export async function takeStock(
  tx: Tx,
  lines: readonly StockLine[],
): Promise<Result<null, "out_of_stock" | "unknown_variant">> {
  const units = unitsByVariant(lines);
  const locked = await lockVariants(tx, [...units.keys()]);
  if (locked.length < units.size) return unknownVariant();
  const short = locked.find(({ variantId, stock }) => stock !== null && stock < (units.get(variantId) ?? 0));
  if (short) return outOfStock(short);
  await moveStock(tx, units, -1);
  return ok(null);
}

/** Passes over variants that are gone or untracked. */
export async function returnStock(tx: Tx, lines: readonly StockLine[]): Promise<void> {
  const units = unitsByVariant(lines);
  await lockVariants(tx, [...units.keys()]);
  await moveStock(tx, units, 1);
}
