import { z } from "zod";
import { minorDigits, toMinor } from "@/lib/core/money";
import { storable, truncate } from "@/lib/core/text";

export function gid(type: string, id: string): string {
  return `gid://shopify/${type}/${id}`;
}

/** The digits of a global id. */
export const idSchema = z
  .string()
  .regex(/\/\d+$/)
  .transform((global) => global.slice(global.lastIndexOf("/") + 1));

export const instantSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

/** Shopify has null, "" or spaces for a field that was left empty. Each becomes "". */
export function textSchema(most: number): z.ZodType<string> {
  return z
    .string()
    .nullish()
    .transform((text) => truncate(storable(text ?? "").trim(), most));
}

export const decimalSchema = z.string().regex(/^\d+(\.\d+)?$/);

/** An amount in the currency that the buyer paid in. */
export const moneySchema = z
  .object({ presentmentMoney: z.object({ amount: decimalSchema }) })
  .transform(({ presentmentMoney }) => presentmentMoney.amount);

/** Shopify keeps two decimals in some currencies that have none here, such as IDR. Those are rounded. */
export function minorOf(decimal: string, currency: string): number {
  return toMinor(decimal, currency) ?? Math.round(Number(decimal) * 10 ** minorDigits(currency));
}

export function nodesOf<Node>(node: z.ZodType<Node>): z.ZodType<Node[]> {
  return z.object({ nodes: z.array(node) }).transform(({ nodes }) => nodes);
}

export type Page<Node> = { nodes: Node[]; next: string | null };

export function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  return z
    .object({
      nodes: z.array(node),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    })
    .refine(({ pageInfo }) => !pageInfo.hasNextPage || pageInfo.endCursor !== null)
    .transform(({ nodes, pageInfo }) => ({ nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null }));
}

/** A term of Shopify's search syntax, in which the value can only be a value. */
export function searchTerm(field: string, value: string): string {
  return `${field}:"${value.replace(/["\\]/g, "\\$&")}"`;
}

/** Shopify's times have whole seconds, so the second that `since` falls in is included. */
export function changedSince(since: Date | null): string | null {
  return since && `updated_at:>='${since.toISOString().slice(0, 19)}Z'`;
}

/** Undefined for anything but JSON. */
export function jsonOf(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}
