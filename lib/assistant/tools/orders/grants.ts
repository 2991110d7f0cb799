import type { Result } from "@/lib/core/result";
import type { AddressDraft } from "@/lib/core/vocabulary/address";

export type CodeOutcome = "proven" | "wrong" | "expired" | "too_many" | "locked";

export type OrderGrants = {
  /** Answers alike whether or not any order has this address. */
  sendCode(email: string): Promise<Result<null>>;
  checkCode(code: string): Promise<CodeOutcome>;
  /** For staff search and redaction. It unlocks nothing. */
  rememberAddress(address: AddressDraft): Promise<void>;
};
