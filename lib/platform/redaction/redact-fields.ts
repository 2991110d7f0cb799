import { parseJson } from "@/lib/core/json";
import { FIXED_FIELDS, PERSONAL_FIELDS, SHOP_FIELDS, TEXT_FIELDS } from "./allowlist";
import { fieldValue } from "./known-values";
import { lexicon } from "./lexicon";
import type { Redactor } from "./redact-text";

const MACHINE_MADE = /^(?:[a-z_]{2,16}_[\da-z]{20,23}|[\da-f]{64}|\d{4}-\d\d-\d\dT[\d:.]{8,12}Z)$/;
const MIRRORED_ID = /^(?:prod|var)_[\da-f]{8}_\d{1,20}$/;
/** Its region may be the buyer's country, which is a known value. */
const LOCALE = /^[a-z]{2,3}-(?:[A-Z]{2}|\d{3})$/;
const OUR_WORD = /^(?:[a-z][a-zA-Z_.-]{0,60}\d?|[A-Z]{3})$/;
/** Too short for a phone number with its area code. */
const ORDER_NUMBER = /^#?[A-Z]{0,4}-?\d{1,9}$/i;
const FIELD_NAME = /^[a-z][a-zA-Z_]{0,40}\d?$/;
const MEASUREMENT = /(?:Minor|Ms|At)$|^(?:position|session|confidence|version)$/;
/** A larger number that measures nothing is more likely a misread phone number than a quantity. */
const LARGEST_COUNT = 999_999;

type Fields = Record<string, unknown>;
type Leaf = { value: string | number; field: string; personal: boolean };

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A form's answers, a line of a summary that is marked as personal, and an entity that is an email or an address. */
function isPersonal(holder: Fields, field: string): boolean {
  if (field === "values") return isFields(holder.values);
  const marked = holder.personal === true || holder.kind === "email" || holder.kind === "address";
  return PERSONAL_FIELDS.has(field) || (marked && ["value", "before", "after"].includes(field));
}

/** A button's value is a command in JSON, whose fields are judged like any others. */
function commandIn(text: string): unknown {
  return text.startsWith('{"') ? parseJson(text) : undefined;
}

type Visitor = { leaf(leaf: Leaf): unknown; key(key: string): string };

function walk(value: unknown, field: string, personal: boolean, visitor: Visitor, depth = 0): unknown {
  if (depth > 30) return null;
  const command = typeof value === "string" && !personal ? commandIn(value) : undefined;
  if (command !== undefined) return JSON.stringify(walk(command, field, false, visitor, depth + 1));
  if (typeof value === "string" || typeof value === "number") return visitor.leaf({ value, field, personal });
  if (Array.isArray(value)) return value.map((each) => walk(each, field, personal, visitor, depth + 1));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => {
      // A form's errors are keyed by field, yet hold our own sentences.
      const as = field === "errors" ? "message" : key;
      const inner = personal || (field !== "errors" && isPersonal(value, key));
      const named = inner && key === "value" ? String(value.kind ?? value.label ?? as) : as;
      return [visitor.key(key), walk(each, named, inner, visitor, depth + 1)];
    }),
  );
}

/** Some of these fields also take what a buyer typed, such as a code, so looking like one of ours is not enough. */
function isOurWord(text: string): boolean {
  return OUR_WORD.test(text) && (text.includes("_") || lexicon().english.has(text) || text.length <= 3);
}

function redactLeaf(redactor: Redactor, { value, field, personal }: Leaf): string | number {
  const text = String(value);
  if (text.trim() === "") return value;
  if (personal) return redactor.hide(fieldValue(field, text).kind, text);
  if (typeof value === "number") {
    if (MEASUREMENT.test(field) || !Number.isInteger(value)) return value;
    return Math.abs(value) > LARGEST_COUNT || redactor.redactShopText(text) !== text
      ? redactor.hide("value", text)
      : value;
  }
  if (MACHINE_MADE.test(text) || (FIXED_FIELDS.has(field) && isOurWord(text))) return text;
  if (MIRRORED_ID.test(text) || (field === "locale" && LOCALE.test(text))) return text;
  if (SHOP_FIELDS.has(field) || (field === "orderNumber" && ORDER_NUMBER.test(text)))
    return redactor.redactShopText(text);
  if (TEXT_FIELDS.has(field) || FIXED_FIELDS.has(field)) return redactor.redact(text);
  return redactor.hide(field === "url" ? "link" : "value", text);
}

/** Teaches the redactor every personal field in `value`, so that the same words go from any sentence too. */
export function learnFields(redactor: Redactor, value: unknown): void {
  walk(value, "", false, {
    key: (key) => key,
    leaf: ({ value: each, field, personal }) => personal && redactor.learn(fieldValue(field, String(each))),
  });
}

/**
 * The same shape with every string judged by its field's name. A field that is on no allowlist is hidden,
 * so one that is added later leaks nothing. A number that must be hidden becomes its placeholder.
 */
export function redactFields<T>(redactor: Redactor, value: T): T {
  return walk(value, "", false, {
    key: (key) => (FIELD_NAME.test(key) ? key : redactor.redact(key)),
    leaf: (leaf) => redactLeaf(redactor, leaf),
  }) as T;
}
