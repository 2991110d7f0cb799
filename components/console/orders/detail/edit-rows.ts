import { z } from "zod";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import type { Line } from "./line-units";

/** One variant in the edit form. A row that was added has no `lineId`, and had none `before`. */
export const editRowSchema = z.object({
  variantId: z.string(),
  lineId: z.string().optional(),
  title: z.string(),
  before: z.int(),
  quantity: z.int(),
  /** The variant that takes its place. */
  insteadId: z.string().optional(),
});
export type EditRow = z.infer<typeof editRowSchema>;

/** A variant that was bought at two prices has two lines, and one row. */
export function rowsOf(lines: Pick<Line, "id" | "variantId" | "title" | "quantity">[]): EditRow[] {
  const rows = new Map<string, EditRow>();
  for (const { id: lineId, title, ...line } of lines) {
    // The server knows a line whose variant is gone by the line's own id.
    const variantId = line.variantId ?? lineId;
    const quantity = line.quantity + (rows.get(variantId)?.quantity ?? 0);
    rows.set(variantId, { variantId, lineId, title, before: quantity, quantity });
  }
  return [...rows.values()];
}

export function withOneMore(rows: EditRow[], { variantId, title }: Pick<EditRow, "variantId" | "title">): EditRow[] {
  const same = rows.find((row) => (row.insteadId ?? row.variantId) === variantId);
  if (!same) return [...rows, { variantId, title, before: 0, quantity: 1 }];
  return rows.map((row) => (row === same ? { ...row, quantity: row.quantity + 1 } : row));
}

/** The quantity wanted of each variant that changes. */
export function changedLines(rows: EditRow[]): StockLine[] {
  const ids = new Set(rows.flatMap(({ variantId, insteadId }) => [variantId, insteadId ?? variantId]));
  return [...ids].flatMap((variantId) => {
    const [before, quantity] = [
      rows.reduce((sum, row) => sum + (row.variantId === variantId ? row.before : 0), 0),
      rows.reduce((sum, row) => sum + ((row.insteadId ?? row.variantId) === variantId ? row.quantity : 0), 0),
    ];
    return quantity === before ? [] : { variantId, quantity };
  });
}
