import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

/**
 * - `frame`: any question may have these, so they would make unlike questions look alike.
 * - `forAPerson`: with only these, a request for a person does not say what it is about.
 * - `forContact`: with only these beside a removed value, a clause tells who is writing.
 */
export const WORDS = wordLists("operations/insights/words", english);
