import { createHash } from "node:crypto";
import canonicalize from "canonicalize";

/** SHA-256 of a value's RFC 8785 form, so that the order of its keys does not matter. */
export function hashOf(value: object): string {
  return createHash("sha256")
    .update(canonicalize(value) ?? "")
    .digest("hex");
}
