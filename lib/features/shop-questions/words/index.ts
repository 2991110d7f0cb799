import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

export const WORDS = wordLists("features/shop-questions/words", english);
