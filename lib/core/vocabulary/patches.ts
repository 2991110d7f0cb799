import type { z } from "zod";
import { jsonBytes } from "@/lib/core/json";
import { LIMITS } from "@/lib/core/limits";
import { EMPTY_STATE, type State, stateSchema } from "./state";

const { shape } = stateSchema;
const checkout = shape.checkout.shape;

type Operation = "set" | "clear";
const BOTH = ["set", "clear"] as const;

/** The only ways state can change. `clear` puts back the empty state's value. */
const ALLOWLIST = {
  constraints: { ops: BOTH, schema: shape.constraints },
  search: { ops: BOTH, schema: shape.search },
  selected: { ops: BOTH, schema: shape.selected },
  pageVisit: { ops: ["set"], schema: shape.pageVisit },
  cartLine: { ops: BOTH, schema: shape.cartLine },
  undo: { ops: BOTH, schema: shape.undo },
  checkout: { ops: ["clear"], schema: shape.checkout },
  "checkout.address": { ops: BOTH, schema: checkout.address },
  "checkout.previousAddress": { ops: BOTH, schema: checkout.previousAddress },
  "checkout.shippingMethod": { ops: BOTH, schema: checkout.shippingMethod },
  "checkout.paymentMethod": { ops: BOTH, schema: checkout.paymentMethod },
  "checkout.discountCode": { ops: BOTH, schema: checkout.discountCode },
  order: { ops: BOTH, schema: shape.order },
  question: { ops: BOTH, schema: shape.question },
  activeGoals: { ops: ["set"], schema: shape.activeGoals },
  unhelped: { ops: ["set"], schema: shape.unhelped },
  toldOfHold: { ops: ["set"], schema: shape.toldOfHold },
  toldOfCase: { ops: ["set"], schema: shape.toldOfCase },
} as const satisfies Record<string, { ops: readonly Operation[]; schema: z.ZodType }>;

export type StatePath = keyof typeof ALLOWLIST;
export const STATE_PATHS = Object.keys(ALLOWLIST) as StatePath[];

/** Loosely typed, because it is checked when applied. `set` and `clear` make well-typed ones. */
export type Patch = { op: string; path: string; value?: unknown };
export type RejectedPatch = {
  op: string;
  path: string;
  reason: "not_allowed" | "invalid_value" | "too_large";
  detail: string;
};

export function set<Path extends StatePath>(path: Path, value: z.infer<(typeof ALLOWLIST)[Path]["schema"]>): Patch {
  return { op: "set", path, value };
}

export function clear(path: StatePath): Patch {
  return { op: "clear", path };
}

type Tree = Record<string, unknown>;

function valueAt(tree: Tree, path: string): unknown {
  return path.split(".").reduce<unknown>((node, key) => (node as Tree)[key], tree);
}

function withValue(tree: Tree, [key = "", ...rest]: string[], value: unknown): Tree {
  return { ...tree, [key]: rest.length === 0 ? value : withValue(tree[key] as Tree, rest, value) };
}

export function applyPatch(state: State, { op, path, value }: Patch): { state: State } | { rejected: RejectedPatch } {
  const rule = Object.hasOwn(ALLOWLIST, path) ? ALLOWLIST[path as StatePath] : undefined;
  if (!rule?.ops.some((allowed) => allowed === op)) {
    return { rejected: { op, path, reason: "not_allowed", detail: `"${op}" on "${path}" is not on the allowlist` } };
  }
  const parsed = rule.schema.safeParse(op === "clear" ? valueAt(EMPTY_STATE, path) : value);
  if (!parsed.success) {
    return { rejected: { op, path, reason: "invalid_value", detail: parsed.error.issues[0]?.message ?? "" } };
  }
  const next = withValue(state, path.split("."), parsed.data) as State;
  if (jsonBytes(next) > LIMITS.stateBytes) {
    return { rejected: { op, path, reason: "too_large", detail: `State is limited to ${LIMITS.stateBytes} bytes` } };
  }
  return { state: next };
}
