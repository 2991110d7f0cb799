import { findStoreAnswers } from "./find-store-answers";

export const ARTICLE_TOOLS = { find_store_answers: findStoreAnswers };
