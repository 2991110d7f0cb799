import type { z } from "zod";

const COUNTED: Record<string, string> = { string: "characters", array: "entries" };

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.expected === "int" ? "Enter a whole number" : `Enter a ${issue.expected}`;
    case "too_small":
      return issue.origin in COUNTED ? "This cannot be empty" : `Enter at least ${issue.minimum.toLocaleString("en")}`;
    case "too_big":
      return `Enter at most ${issue.maximum.toLocaleString("en")} ${COUNTED[issue.origin] ?? ""}`.trim();
    default:
      return undefined;
  }
}

/** What is wrong with each field, by name. A schema's own message wins over these, and these over zod's. */
export function mistakesIn(schema: z.ZodType, values: unknown): Record<string, string> {
  const issues = schema.safeParse(values, { error: inPlainWords }).error?.issues ?? [];
  return Object.fromEntries(issues.toReversed().map(({ path, message }) => [String(path[0]), message]));
}
