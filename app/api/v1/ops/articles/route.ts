import { addArticle } from "@/lib/commerce/articles/edit";
import { listArticles } from "@/lib/commerce/articles/queries/list";
import { addArticleContract, listArticlesContract } from "@/lib/core/contracts/articles";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listArticlesContract, async ({ app, query }) => ok(await listArticles(app, query)));

export const POST = staffRoute(addArticleContract, ({ app, staff, body }) => addArticle(app, staff, body));
