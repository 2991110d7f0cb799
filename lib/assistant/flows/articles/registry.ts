import { storeQuestion } from "./store-question";

export const ARTICLE_FLOWS = { store_question: storeQuestion };
