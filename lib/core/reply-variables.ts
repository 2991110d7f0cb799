/** What a saved reply may hold between double braces. */
export const REPLY_VARIABLES = {
  "buyer.name": "The buyer's name",
  "buyer.first_name": "Their first name",
  "order.number": "The order that the case is about, or their latest",
  "case.number": "The case's number",
  "staff.first_name": "Your first name",
  "shop.name": "The shop's name",
} as const;

export type ReplyValues = Record<keyof typeof REPLY_VARIABLES, string | null | undefined>;

const VARIABLE = /\{\{\s*([\w.]+)\s*\}\}/g;

export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, name = ""]) => name);
}

/** A variable with no value stays as it is, so that the writer sees the gap before the buyer can. */
export function fillVariables(text: string, values: ReplyValues): string {
  const known = new Map(Object.entries(values));
  return text.replace(VARIABLE, (whole, name: string) => known.get(name) || whole);
}
