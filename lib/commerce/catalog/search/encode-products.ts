import { ne, type SQL, sql } from "drizzle-orm";
import { productVectors } from "@/drizzle/schema/catalog";
import { catalogLanguageSetting } from "@/lib/core/settings/shop";
import { type Ctx, later } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { encodeBacklog, encoderKnows, encoderStatus } from "@/lib/platform/models/encoder";
import { readSetting } from "@/lib/platform/settings/read";
import { nameVectorOf, pack } from "./packed-vectors";

export const PRODUCT_VECTORS_CHORE = "product-vectors";

/** Each round is a few seconds' work. */
const NAMES_A_ROUND = 256;
const PASSAGES_A_ROUND = 64;
/** Keeps other replicas off a round's products. If it runs out, they only do the same work again. */
const CLAIM_MS = 60_000;
const RECENT_ORDERS = 2000;

type Claimed = { productId: string; passage: string; vector: Buffer | null };
type Encoded = Claimed & { vector: Buffer };

/** What buyers are likeliest to look for: on sale, then in stock, then most often ordered, then as the shop lists them. */
function claim(app: Ctx, waiting: SQL, count: number): Promise<Claimed[]> {
  const now = app.now();
  return app.db.execute<Claimed>(sql`
    with ordered as (
      select x.product_id, count(*) as times
      from (select id from orders order by placed_at desc limit ${RECENT_ORDERS}) recent
        join order_lines l on l.order_id = recent.id join variants x on x.id = l.variant_id
      group by x.product_id
    ), chosen as (
      select v.product_id from product_vectors v join products p on p.id = v.product_id
        left join ordered on ordered.product_id = p.id
      where ${waiting} and (v.claimed_until is null or v.claimed_until <= ${now.toISOString()})
      order by p.published desc,
        exists (select from variants x where x.product_id = p.id and not x.retired and coalesce(x.stock, 1) > 0) desc,
        ordered.times desc nulls last, p.sequence
      limit ${count} for no key update of v skip locked
    )
    update product_vectors v set claimed_until = ${later(now, CLAIM_MS).toISOString()}
    from chosen where v.product_id = chosen.product_id
    returning v.product_id as "productId", v.passage, v.vector`);
}

/** Passes over a product whose words have changed since, and one that an import holds, so the two cannot deadlock. */
async function save(app: Ctx, version: string, products: Encoded[], nameOnly: boolean): Promise<void> {
  const rows = products.map(({ productId, passage, vector }) => ({ productId, passage, hex: vector.toString("hex") }));
  await app.db.execute(sql`
    with free as (
      select v.product_id, given.hex from product_vectors v
        join json_to_recordset(${JSON.stringify(rows)}::json) as given ("productId" text, passage text, hex text)
          on given."productId" = v.product_id and given.passage = v.passage
      for no key update of v skip locked
    )
    update product_vectors v
    set vector = decode(free.hex, 'hex'), name_only = ${nameOnly}, claimed_until = null,
      encoder_version = ${version}, encoded_at = ${app.now().toISOString()}
    from free where v.product_id = free.product_id`);
  publish(app, "catalog-vectors");
}

function nameOf({ passage }: Claimed): string {
  return passage.split("\n", 1).join();
}

/** Until its passage is read, a product's name stands for it. */
async function byName(app: Ctx, products: Claimed[]): Promise<Encoded[]> {
  const vectors = await encodeBacklog(app, products.map(nameOf));
  return products.flatMap((product, at) => {
    const name = vectors?.[at];
    return name ? { ...product, vector: pack(name, name) } : [];
  });
}

async function byPassage(app: Ctx, products: Claimed[]): Promise<Encoded[]> {
  const encoded: Encoded[] = [];
  for (const product of products) {
    const [name] = product.vector
      ? [nameVectorOf(product.vector)]
      : ((await encodeBacklog(app, [nameOf(product)])) ?? []);
    const [whole] = (await encodeBacklog(app, [product.passage.replace("\n", ". ")])) ?? [];
    if (!name || !whole) break;
    encoded.push({ ...product, vector: pack(name, whole) });
  }
  return encoded;
}

/** One round of the work. False when there was none to do. */
export async function encodeSomeProducts(app: Ctx): Promise<boolean> {
  const status = await encoderStatus(app);
  if (!status.ready || app.stopping.aborted) return false;
  if (!encoderKnows(app, (await readSetting(app, catalogLanguageSetting)).language)) return false;
  const checked = app.services.checkedEncoders;
  if (!checked.has(status.version)) {
    await app.db
      .update(productVectors)
      .set({ vector: null, encoderVersion: null })
      .where(ne(productVectors.encoderVersion, status.version));
    checked.add(status.version);
  }
  const unread = await claim(app, sql`v.vector is null`, NAMES_A_ROUND);
  // A name is a fifth of the work, so in a long backlog every product gets that much before any gets the rest.
  const nameOnly = unread.length > PASSAGES_A_ROUND;
  const products = unread.length > 0 ? unread : await claim(app, sql`v.name_only`, PASSAGES_A_ROUND);
  const encoded = await (nameOnly ? byName : byPassage)(app, products);
  if (encoded.length > 0) await save(app, status.version, encoded, nameOnly);
  return encoded.length > 0;
}

/** Encodes new and changed products. Until then they are found by their words alone. */
export async function encodeProducts(app: Ctx): Promise<void> {
  while (await encodeSomeProducts(app));
}
