import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

/**
 * - `chat` is what people write to a shop and what titles, names and addresses lack: pronouns, verbs, alarms.
 * - `courtesy` is borrowed so freely that it shows a language only in a conversation's first message.
 * - `speaking` and `asking` may stand around a language's name in a request for it.
 */
export const WORDS = wordLists("understanding/language/words", english);
