import { customAlphabet } from "nanoid";

/** Consonants only, so that it never reads as a word, an amount or an order number. */
export const uniqueWord = customAlphabet("bcdfghjklmnpqrtvwz", 8);
