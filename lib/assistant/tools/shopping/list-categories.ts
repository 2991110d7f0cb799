import { tool } from "@/lib/assistant/tools/tool";
import { readVocabulary } from "@/lib/commerce/catalog/queries/vocabulary";

/** As many as a WhatsApp list holds. */
const OFFERED = 10;

export const listCategories = tool(async ({ tx }, { by }: { by: "category" | "brand" }) => {
  const names = (await readVocabulary(tx))[by === "brand" ? "brands" : "categories"];
  return { names: names.slice(0, OFFERED), more: names.length > OFFERED };
});
