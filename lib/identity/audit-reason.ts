import type { Ctx } from "@/lib/platform/context";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { createRedactor } from "@/lib/platform/redaction/redact-text";
import { readBuyer } from "./queries";

/** The audit log outlives erasure, and people name the buyer when they give a reason. */
export async function reasonForAudit(ctx: Ctx, buyerId: string | null, reason: string): Promise<string> {
  const known = (buyerId && (await readBuyer(ctx, buyerId))?.knownValues) || [];
  const values = known.map(({ kind, value }) => (kind === "other" ? value : { kind, value }));
  return createRedactor(values, { shopWords: { has: () => false, languages: await shopLanguages(ctx) } }).redact(
    reason,
  );
}
