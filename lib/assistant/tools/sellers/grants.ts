import type { Result } from "@/lib/core/result";
import type { BusinessField } from "@/lib/core/vocabulary/sellers";

export type SignInOutcome = "proven" | "wrong" | "expired" | "too_many" | "locked";

export type SellerGrants = {
  sendCode(email: string): Promise<Result<null>>;
  signIn(code: string): Promise<SignInOutcome>;
  signOut(): Promise<void>;
  saveAnswer(sellerId: string, field: BusinessField, text: string): Promise<Result<null>>;
};
