import { tool } from "@/lib/assistant/tools/tool";
import { readVocabulary } from "@/lib/commerce/catalog/queries/vocabulary";

/** As many as a WhatsApp list holds. */
const OFFERED = 10;

export const listCategories = tool(async ({ tx }, _: null) => {
  const { categories } = await readVocabulary(tx);
  return { categories: categories.slice(0, OFFERED), more: categories.length > OFFERED };
});
