import { lazyFields } from "./languages/lazy-fields";

/** Why a request was refused. `lib/server/http/problems.ts` maps each kind to its HTTP status. */
export type RefusalKind =
  | "malformed"
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "invalid"
  | "rate_limited"
  | "unavailable";

/** `pointer` is like `#/variants/0/stock`. In a conflict, `current` is what the field holds now. */
export type FieldFault = { pointer: string; detail: string; current?: unknown };

/** An expected "no". `code` is stable for programs; `message` is one sentence for people. */
export type Refusal<Code extends string = string> = {
  ok: false;
  kind: RefusalKind;
  code: Code;
  message: string;
  retryAfterSeconds?: number;
  errors?: FieldFault[];
};

export type Ok<T> = { ok: true; value: T };
export type Result<T, Code extends string = string> = Ok<T> | Refusal<Code>;

export function ok<T>(value: T): Ok<T> {
  return { ok: true, value };
}

/** A refusal that is kept in a constant takes its message as a function, so that it follows the speech. */
export function refuse<Code extends string>(
  kind: RefusalKind,
  code: Code,
  message: string | (() => string),
): Refusal<Code> {
  if (typeof message === "string") return { ok: false, kind, code, message };
  return lazyFields<Refusal<Code>>({ ok: false, kind, code, message });
}

/** For a value whose absence is a bug, such as the row that an insert returns. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what} to exist`);
  return value;
}
