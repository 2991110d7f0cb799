import { tool } from "@/lib/assistant/tools/tool";
import { supportSetting } from "@/lib/core/settings/support";
import { readSetting } from "@/lib/platform/settings/read";
import { readCase as readRow } from "@/lib/support/queries";

/** Cases that these rules open are the shop's own business until someone writes to the buyer. */
const UNANNOUNCED_RULES = ["by_staff", "reconciler"];

export const readCase = tool(
  async ({ tx, actor }, { caseId }: { caseId: string }): Promise<{ knownToBuyer: boolean; askForRating: boolean }> => {
    const row = await readRow(tx, caseId);
    const knownToBuyer =
      row?.conversationId === actor.conversationId &&
      (row.staffRepliedAt !== null || !UNANNOUNCED_RULES.includes(row.rule));
    const { askForRating } = await readSetting(tx, supportSetting);
    return { knownToBuyer, askForRating: askForRating && knownToBuyer && row?.rating === null };
  },
);
