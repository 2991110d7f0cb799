import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json" with { type: "json" };

export const WORDS = wordLists("commerce/sellers/drafts/words", english);
