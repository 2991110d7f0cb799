import { speech } from "@/lib/core/languages/speech";
import { NameIndex } from "@/lib/understanding/link/name-index";
import type { Chance } from "./chance";

/** With no `names`, it is called by the last words of its title, as in English. */
type Product = { title: string; category: string } & Record<"options" | "names" | "plurals", string[]>;
export type InventedShop = { names: NameIndex; products: Product[] } & Record<"brands" | "methods" | "needs", string[]>;

/** Lines of "name: value, value". */
export function readLists(text: string): Record<string, string[]> {
  const lists: Record<string, string[]> = {};
  for (const [, name = "", values = ""] of text.matchAll(/^(\w+): (.+)$/gm))
    lists[name] = [...(lists[name] ?? []), ...(name === "need" ? [values] : values.split(", "))];
  return lists;
}

export function readShops(text: string): InventedShop[] {
  return text
    .split(/^# .*$/m)
    .slice(1)
    .map((block) => {
      const { brands = [], methods = [], need: needs = [] } = readLists(block);
      const lines = block.split(/\r?\n/).filter((line) => line.includes(";") && !line.startsWith("need:"));
      const products = lines.map((line): Product => {
        const [title = "", category = "", ...lists] = line.split(";").map((cell) => cell.trim());
        const [options = [], names = [], plurals = []] = lists.map((list) => (list ? list.split(", ") : []));
        return { title, category, options, names, plurals };
      });
      const names = new NameIndex();
      for (const [at, { title, category, options }] of products.entries()) {
        names.addProduct({ productId: title, title, category, brand: brands[at % brands.length] ?? null, tags: [] });
        for (const value of options) names.addOption("option", value);
      }
      return { names, products, brands, methods, needs };
    });
}

/** From a list of "this as that". */
export function pairsIn(list: string[] = []): Map<string, string> {
  return new Map(list.map((pair) => pair.split(" as ") as [string, string]));
}

function plural(name: string): string {
  if (/[s\d]$|[A-Z]$/.test(name)) return name;
  return `${name.replace(/(?<=x|ch|sh)$/, "e").replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

/** What the terminals of one message stand for, with the codes and SKUs that the shop must then know. */
export class Terminals {
  readonly codes: string[] = [];
  readonly skus: string[] = [];
  private product: Product;

  /** `stocked` is where the products come from: at times another shop, for names that link to nothing. */
  constructor(
    private readonly chance: Chance,
    private readonly stocked: InventedShop,
    private readonly details: Record<string, string[]>,
  ) {
    this.product = chance.pick(stocked.products);
  }

  private next(): { words: string[]; title: string } {
    this.product = this.chance.pick(this.stocked.products);
    const [name = ""] = this.product.title.split(/, | with /);
    return { words: name.split(" "), title: this.product.title };
  }

  private kind(): string {
    const { words } = this.next();
    const [own] = this.product.names;
    return (
      own ?? words.slice(this.chance.happens(0.3) ? -2 : words.findLastIndex((word) => !/\d/.test(word))).join(" ")
    );
  }

  private kinds(): string {
    const kind = this.kind();
    return this.product.plurals[0] ?? plural(kind);
  }

  private name(isPlural: boolean): string {
    const { words, title } = this.next();
    const { happens, pick } = this.chance;
    const { names, plurals } = this.product;
    const [first, last] = [words.slice(0, 1), words.slice(-1)];
    const own = isPlural ? plurals : names[0] ? [title, ...names, ...names] : [];
    const name = own[0]
      ? [pick(own)]
      : pick([[title], words, words.slice(-2), last, last, words.length > 2 ? [...first, ...last] : words]);
    const options = [0.3, 0.08].flatMap((share) => (this.product.options[0] && happens(share) ? this.option() : []));
    const { headFirst } = speech().language.grammar;
    const text = (headFirst ? [...name, ...new Set(options)] : [...new Set(options), ...name]).join(" ");
    return isPlural && !own[0] ? plural(text) : text;
  }

  private modifier(): string {
    const { words } = this.next();
    const [kind] = this.product.names;
    const describing = words.filter((word) => kind && word.length > 3 && word.toLowerCase() !== kind.toLowerCase());
    return describing[0] ? this.chance.pick(describing) : (words[0] ?? "");
  }

  private address(): string {
    const [number, name] = [String(this.chance.between(1, 400)), this.detail("last")];
    const street = this.detail("street").replace("#", number).replace("@", name);
    const place = (this.details.place?.[0] ?? "postcode town").replace(/\w+/g, (list) => this.detail(list));
    return `${street}, ${place}`;
  }

  private detail(name: string): string {
    return this.chance.pick(this.details[name] ?? []);
  }

  private option(): string {
    const { happens, pick } = this.chance;
    const stocked = this.product.options[0] ? this.product : pick(this.stocked.products.filter((p) => p.options[0]));
    const value = happens(0.2) ? this.detail("colours") : pick(stocked.options);
    return happens(0.7)
      ? (pairsIn(this.details.sizeNames).get(value) ?? value.replace(/(?<=\d) /, happens(0.5) ? "" : " "))
      : value;
  }

  private letters(count: number, among = "asdfghjklqwrtzxcvbnmeou"): string {
    return Array.from({ length: count }, () => this.chance.pick([...among])).join("");
  }

  private known(list: string[], term: string): string {
    if (this.chance.happens(0.8)) list.push(term);
    return term;
  }

  draw(terminal: string): string {
    const { between, happens, pick } = this.chance;
    const detail = (name: string): string => this.detail(name);
    const digits = (count: number): string => this.letters(count, "0123456789");
    const shouted = (count: number): string => this.letters(count).toUpperCase();
    const drawers: Record<string, () => string> = {
      title: () => this.next().title,
      name: () => this.name(false),
      names: () => this.name(true),
      kind: () => this.kind(),
      kinds: () => (happens(0.2) && this.product.category) || this.kinds(),
      modifier: () => this.modifier(),
      option: () => this.option(),
      size: () => (happens(0.6) ? detail("sizes") : this.option()),
      brand: () => pick(this.stocked.brands),
      method: () => pick(this.stocked.methods),
      need: () => pick(this.stocked.needs),
      sku: () => {
        const head = this.next().words[0]?.slice(0, between(3, 6)).toUpperCase();
        return this.known(this.skus, [head, ...pick([[digits(3)], [shouted(3), "M"], [shouted(4)]])].join("-"));
      },
      code: () => this.known(this.codes, detail("codes") + pick(["", "5", "10", "15", "20", "2026"])),
      number: () =>
        happens(0.35)
          ? pick((this.details.numbers ?? []).slice(0, pick([2, 4, 11])))
          : `${between(2, pick([4, 6, 12, 60]))}`,
      digit: () => String(between(1, 6)),
      amount: () => (happens(0.1) ? `${between(3, 90)}.${pick([50, 99])}` : String(5 * between(1, pick([12, 60])))),
      digits: () => digits(6),
      order: () => pick([`10${digits(3)}`, `1${digits(3)}`, `W${digits(7)}`, digits(5)]),
      tracking: () => pick([digits(10), `${shouted(2)}${digits(9)}`, `1Z${digits(3)}${shouted(2)}${digits(5)}`]),
      person: () => `${detail("first")} ${happens(0.85) ? detail("last") : ""}`,
      town: () => detail("town"),
      postcode: () => detail("postcode"),
      email: () => "someone@example.com",
      phone: () => pick([`07700 900${digits(3)}`, `(503) 555-01${digits(2)}`, `+1 415 555 01${digits(2)}`]),
      address: () => this.address(),
      gibberish: () => this.letters(between(3, 9)),
    };
    const drawer = drawers[terminal];
    if (!drawer) throw new Error(`There is no terminal <${terminal}>`);
    const text = drawer();
    return happens(0.75) && !["code", "sku"].includes(terminal) ? text.toLowerCase() : text;
  }
}
