import { lte } from "drizzle-orm";
import { emailCodes } from "@/drizzle/schema/codes";
import { staffCredentials } from "@/drizzle/schema/identity";
import type { Chore } from "@/lib/platform/chore";
import { later } from "@/lib/platform/context";
import { dropEndedRates } from "@/lib/platform/rates/spend";

/** Longer than a code's proof or its wrong guesses matter. */
const CODE_ROW_MS = 24 * 3600_000;

/** Only saves space: every reader checks the time for itself. */
export const dropExpiredChore: Chore = {
  name: "drop-expired-credentials",
  everyMs: 10 * 60_000,
  async run(app) {
    await app.db.delete(staffCredentials).where(lte(staffCredentials.expiresAt, app.now()));
    await app.db.delete(emailCodes).where(lte(emailCodes.expiresAt, later(app.now(), -CODE_ROW_MS)));
    await dropEndedRates(app);
  },
};
