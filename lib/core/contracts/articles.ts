import { z } from "zod";
import { EXPECTED } from "@/lib/core/edits";
import { articleFieldsSchema, articleSchema, storeAnswerSchema } from "@/lib/core/vocabulary/articles";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { contract, doneSchema, PAGING, pageOf } from "./contract";

export const listArticlesContract = contract({
  method: "GET",
  path: "/api/v1/ops/articles",
  summary: "List the articles that answer questions about the shop, by title",
  access: ADMINS,
  query: z.object(PAGING),
  response: pageOf(articleSchema),
  topics: ["articles"],
});

export const addArticleContract = contract({
  method: "POST",
  path: "/api/v1/ops/articles",
  summary: "Add an article",
  access: ADMINS,
  body: articleFieldsSchema,
  response: articleSchema,
  status: 201,
});

export const changeArticleContract = contract({
  method: "PUT",
  path: "/api/v1/ops/articles/{id}",
  summary: "Replace an article. `version` is the one that was edited: 409 if someone has changed it since",
  access: ADMINS,
  body: articleFieldsSchema.extend({ version: z.int32() }),
  response: articleSchema,
});

const { questions, published } = articleFieldsSchema.shape;

export const editArticleContract = contract({
  method: "PATCH",
  path: "/api/v1/ops/articles/{id}",
  summary: "Change some fields of an article",
  access: ADMINS,
  body: articleFieldsSchema
    .extend({ questions: questions.unwrap(), published: published.unwrap(), ...EXPECTED })
    .partial(),
  response: articleSchema,
});

export const deleteArticleContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/articles/{id}",
  summary: "Delete an article",
  access: ADMINS,
  response: doneSchema,
});

export const tryStoreQuestionContract = contract({
  method: "GET",
  path: "/api/v1/ops/store-answers",
  summary: "See which articles or settings would answer a question at the start of a conversation",
  access: ADMINS,
  query: z.object({
    question: z.string().trim().min(1).max(500),
    /** That of the buyer who asks. The shop's first, unless it names another of the shop's. */
    language: z.string().max(35).optional(),
  }),
  response: z.object({
    answers: z.array(storeAnswerSchema),
    /** The type of each command that is read from it and is no question about the shop. */
    takenFor: z.array(z.string()),
  }),
  topics: ["articles", "settings", "examples", "wordings"],
});
