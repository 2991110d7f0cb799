import { escapeHtml, pageOf, RestError, type Site } from "./rest";

/** A product or a variation. Whatever else is written to one is sent back as it was. */
export type Item = {
  id: number;
  parent_id: number;
  type: string;
  status: string;
  name: string;
  sku: string;
  regular_price: string;
  sale_price: string;
  manage_stock: boolean;
  stock_quantity: number | null;
  backorders: string;
  attributes: { name: string; option?: string; options?: string[]; variation?: boolean }[];
  variations: number[];
  date_modified_gmt: string;
};

export class Products {
  private readonly products = new Map<number, Item>();
  private readonly variations = new Map<number, Item>();
  private lastId = 10;

  constructor(private readonly site: Site) {}

  find(id: number): Item | undefined {
    return this.products.get(id) ?? this.variations.get(id);
  }

  get(id: number): Item {
    const item = this.find(id);
    if (!item) throw new RestError(404, "woocommerce_rest_product_invalid_id");
    return item;
  }

  /** With no webhook. */
  insert(fields: Partial<Item>, parent?: Item): Item {
    const item: Item = {
      ...{
        type: parent ? "variation" : "simple",
        status: "publish",
        name: "",
        sku: "",
        regular_price: "",
        sale_price: "",
      },
      ...{ manage_stock: false, stock_quantity: null, backorders: "no", attributes: [], ...fields },
      ...{ id: ++this.lastId, parent_id: parent?.id ?? 0, variations: [], date_modified_gmt: this.site.time() },
    };
    (parent ? this.variations : this.products).set(item.id, item);
    parent?.variations.push(item.id);
    return item;
  }

  create(fields: Partial<Item>, parent?: Item): object {
    if (
      fields.sku &&
      [...this.products.values(), ...this.variations.values()].some(
        ({ sku, status }) => sku === fields.sku && status !== "trash",
      )
    )
      throw new RestError(400, "product_invalid_sku");
    return this.save(this.insert(fields, parent), {}, "created");
  }

  /** A variation's product is saved after it. */
  save(item: Item, fields: Partial<Item> = {}, event = "updated"): object {
    Object.assign(item, fields, { date_modified_gmt: this.site.time() });
    this.site.announce(`product.${event}`, () => this.show(item));
    if (item.parent_id) this.save(this.get(item.parent_id));
    return this.show(item);
  }

  /** Only a move to the bin is announced, and for a variation with no word of its product. */
  remove(item: Item, force: boolean): object {
    const shown = this.show(item);
    for (const id of [...item.variations, item.id]) {
      this.get(id).status = "trash";
      if (force) for (const items of [this.products, this.variations]) items.delete(id);
      else this.site.announce("product.deleted", () => ({ id }));
    }
    const parent = this.find(item.parent_id);
    if (parent) this.save(parent, { variations: parent.variations.filter((id) => id !== item.id) });
    return shown;
  }

  /** The item whose stock this one is sold from, if any is counted. */
  stockHolder(item: Item): Item | undefined {
    return [item, this.find(item.parent_id)].find((each) => each?.manage_stock);
  }

  /** It goes below zero without complaint. */
  takeStock(id: number, quantity: number): void {
    const item = this.find(id);
    const holder = item && this.stockHolder(item);
    if (holder && quantity !== 0) this.save(holder, { stock_quantity: (holder.stock_quantity ?? 0) - quantity });
  }

  list(query: URLSearchParams): Response {
    return pageOf(
      [...this.products.values()].filter(({ status }) => status !== "trash"),
      query,
      (item) => this.show(item),
    );
  }

  listVariations(query: URLSearchParams, parent?: Item): Response {
    const ids =
      parent?.variations ?? query.get("include")?.split(",").map(Number) ?? [...this.variations.keys()].slice(-100);
    const items = ids.flatMap((id) => this.variations.get(id) ?? []).filter(({ status }) => status !== "trash");
    return pageOf(items, query, (item) => this.show(item));
  }

  show(item: Item): object {
    const holder = this.stockHolder(item);
    const backorders_allowed = holder !== undefined && holder.backorders !== "no";
    const empty = holder !== undefined && (holder.stock_quantity ?? 0) <= 0;
    return {
      ...{
        description: "",
        short_description: "",
        catalog_visibility: "visible",
        tax_status: "taxable",
        tax_class: "",
      },
      categories: [{ name: "Uncategorized" }],
      ...item,
      name: escapeHtml(item.name),
      permalink: `${this.site.url}/product/${item.name.toLowerCase().replace(/\W+/g, "-")}/`,
      price: item.sale_price || item.regular_price,
      manage_stock: holder && holder !== item ? "parent" : item.manage_stock,
      stock_quantity: holder?.stock_quantity ?? null,
      stock_status: empty ? (backorders_allowed ? "onbackorder" : "outofstock") : "instock",
      backorders_allowed,
    };
  }
}
