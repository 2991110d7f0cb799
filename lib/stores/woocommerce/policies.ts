import { z } from "zod";
import type { RemotePolicy } from "@/lib/stores/connected/remote";
import { type Api, bodyOf } from "./api";
import { idField, nameField, textField } from "./fields";
import { PAGE_SIZE } from "./paging";
import { readSettings } from "./settings";

const MOST_PAGES = 10;
const MOST_POLICIES = 20;

/** The API names only the terms page. The others are known by a word of their address or title. */
const POLICY_WORD =
  /(?<![a-z])(refunds?|returns?|exchanges?|shipping|delivery|privacy|terms|warranty|policy|policies|faqs?|devoluciones|envios?|privacidad|retours?|livraison|versand|widerruf\w*|datenschutz\w*|agb)(?![a-z])/i;

const headingsSchema = z.array(z.object({ id: idField, slug: textField, title: z.object({ rendered: nameField }) }));
const contentsSchema = z.array(z.object({ id: idField, content: z.object({ rendered: textField }) }));

/** Published pages only. None where the site has closed its pages' API, which a WooCommerce key does not open. */
export async function readPolicies(api: Api): Promise<RemotePolicy[]> {
  const termsId = Number((await readSettings(api, "advanced")).terms_page_id);
  const titles = new Map<number, string>();
  for (let page = 1; page <= MOST_PAGES; page++) {
    const reply = await api.readPublic("wp/v2/pages", {
      _fields: "id,slug,title",
      orderby: "id",
      order: "asc",
      per_page: PAGE_SIZE,
      page,
    });
    if (reply.status >= 400 && reply.status < 500) break;
    const pages = bodyOf(reply, headingsSchema);
    for (const { id, slug, title } of pages)
      if (id === termsId || POLICY_WORD.test(`${slug} ${title.rendered}`)) titles.set(id, title.rendered || slug);
    if (pages.length < PAGE_SIZE) break;
  }
  if (titles.size === 0) return [];
  const include = [...titles.keys()].slice(0, MOST_POLICIES).join();
  const reply = await api.readPublic("wp/v2/pages", { _fields: "id,content", include, per_page: MOST_POLICIES });
  return bodyOf(reply, contentsSchema).flatMap(({ id, content }) => {
    const title = titles.get(id);
    // One behind a password comes with no content.
    return title && content.rendered.trim() ? { id: String(id), title, html: content.rendered } : [];
  });
}
