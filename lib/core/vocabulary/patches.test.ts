import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonBytes } from "@/lib/core/json";
import { LIMITS } from "@/lib/core/limits";
import { applyPatch, STATE_PATHS } from "./patches";
import { EMPTY_STATE, stateSchema } from "./state";

const words = fc.oneof(
  fc.string({ maxLength: 220 }),
  fc.nat(200).map((length) => "語".repeat(length)),
);
const shown = { session: fc.nat(), at: words };
const constraint = fc.record({
  facet: fc.constant("exclusion"),
  value: words,
  status: fc.constant("active"),
  setAt: fc.nat(),
});
const plausible = fc.oneof(
  fc.record({
    op: fc.constant("set"),
    path: fc.constant("constraints"),
    value: fc.array(constraint, { maxLength: 45, size: "max" }),
  }),
  fc.record({
    op: fc.constant("set"),
    path: fc.constant("activeGoals"),
    value: fc.nat(30).map((count) => Array(count).fill("語".repeat(200))),
  }),
  fc.record({ op: fc.constant("set"), path: fc.constant("order"), value: fc.record({ number: words, ...shown }) }),
  fc.record({
    op: fc.constant("set"),
    path: fc.constant("checkout.address"),
    value: fc.record({ name: words, city: words }),
  }),
);
const wild = fc.record({
  op: fc.constantFrom("set", "clear", "append"),
  path: fc.constantFrom(...STATE_PATHS, "version", "__proto__", "constructor", "checkout.total", ""),
  value: fc.jsonValue(),
});

test("no sequence of patches leaves the schema or the cap", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(fc.array(fc.oneof(plausible, wild), { maxLength: 15 }), (patches) => {
      let state = EMPTY_STATE;
      for (const patch of patches) {
        const before = structuredClone(state);
        const result = applyPatch(state, patch);
        expect(state).toEqual(before);
        seen.add("rejected" in result ? result.rejected.reason : "accepted");
        if ("state" in result) state = result.state;
        expect(stateSchema.parse(state)).toEqual(state);
        expect(jsonBytes(state)).toBeLessThanOrEqual(LIMITS.stateBytes);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  expect([...seen].sort()).toEqual(["accepted", "invalid_value", "not_allowed", "too_large"]);
});
