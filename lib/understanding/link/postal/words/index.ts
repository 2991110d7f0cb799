import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

export const WORDS = wordLists("understanding/link/postal/words", english);
