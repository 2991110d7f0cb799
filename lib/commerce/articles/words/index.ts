import { wordLists } from "@/lib/core/languages/word-lists";
import english from "./en.json";

/**
 * - `asks.TOPIC`: whole questions that the settings answer, with " | " between them. One of a single word names the topic.
 * - `title.TOPIC`: how the title of a store's policy names it.
 * - `aside`: a condition or a reason, which can drown out what is asked.
 * - `respellings`: "pattern:replacement", made in each word before it is stemmed. Accents are gone by then, and a stemmer may need one.
 * - `fillers`: words that tell nothing of the subject and that PostgreSQL keeps, as it does any whose accent is gone.
 */
export const WORDS = wordLists("commerce/articles/words", english);
