import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

/**
 * - `notCounted`: number words that count nothing, as in "this one".
 * - `condition`: what follows these words is a rule, and no news.
 * - `forbiddenClaim`: what only a template may say, since it rests on a record: stock, how an order stands, and that something was done.
 */
export const WORDS = wordLists("understanding/model/words", english);
