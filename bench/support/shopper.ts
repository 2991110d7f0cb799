import { randomUUID } from "node:crypto";
import type { Acknowledgement } from "@/lib/core/contracts/conversations";
import { present } from "@/lib/core/result";
import { SHOW_CART } from "@/lib/core/vocabulary/choices";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { COLOURS, KINDS, nth } from "./catalog";
import { call } from "./http";

const ADDRESS = {
  name: "Bench Mark",
  city: "Salem",
  region: "OR",
  postalCode: "97301",
  country: "US",
};

const OPENINGS = [
  "",
  "ok ",
  "hmm ",
  "so ",
  "right, ",
  "well ",
  "oh ",
  "um ",
  "okay, ",
  "hey ",
  "alright ",
  "sorry, ",
  "now ",
];
const ENDINGS = [
  "",
  " please",
  " pls",
  " thanks",
  "?",
  "!",
  "...",
  " :)",
  " then",
  " maybe",
  " thx",
  ", thank you",
  " please!",
  "??",
  " ty",
  ", cheers",
  ".",
];

let typed = 0;

/** No wording comes round again before the encoder's cache of recent texts has forgotten it. */
export function type(words: string): Input {
  typed++;
  return { text: `${nth(OPENINGS, typed)}${words}${nth(ENDINGS, typed)}${" ".repeat(Math.floor(typed / 221) % 20)}` };
}

export const TURNS_PER_PURCHASE = 10;

let arrived = 0;

/** In the range set aside for benchmarks. */
function networkAddress(number: number): string {
  return `198.18.${(number >> 8) & 255}.${number & 255}`;
}

/** Each has an email, a street and a network address of their own, as the caps count by those. */
export class Shopper {
  private surfaces: Surface[] = [];
  private turns = 0;

  private constructor(
    readonly url: string,
    readonly id: string,
    readonly token: string,
    private readonly seed: number,
    private readonly number: number,
  ) {}

  static async arrive(shopUrl: string, seed: number): Promise<Shopper> {
    const number = ++arrived;
    const { id, token } = await call<{ id: string; token: string }>("POST", `${shopUrl}/api/v1/conversations`, {
      from: networkAddress(number),
      body: {},
    });
    return new Shopper(`${shopUrl}/api/v1/conversations/${id}`, id, token, seed, number);
  }

  /** Throws unless the reply has the surface that a buyer would expect. */
  async send(input: Input, expected?: Surface["kind"]): Promise<void> {
    const { replies } = await call<Acknowledgement>("POST", `${this.url}/messages`, {
      token: this.token,
      from: networkAddress(this.number),
      body: { eventId: randomUUID(), ...input },
    });
    this.surfaces = replies.flatMap(({ surfaces }) => surfaces);
    if (expected && !this.surfaces.some(({ kind }) => kind === expected))
      throw new Error(`${JSON.stringify(input)} gave no ${expected}: ${replies[0]?.text}`);
  }

  private shown<Kind extends Surface["kind"]>(kind: Kind): SurfaceOf<Kind> {
    return present(
      this.surfaces.find((each): each is SurfaceOf<Kind> => each.kind === kind),
      kind,
    );
  }

  /** The next turn of a purchase: four typed messages, four buttons, the address form and the confirmation. */
  shop(): Promise<void> {
    const n = this.seed + Math.floor(this.turns / TURNS_PER_PURCHASE);
    const address = { ...ADDRESS, email: `buyer${this.number}@example.com`, line1: `${this.number} Load Street` };
    const purchase: (() => Promise<void>)[] = [
      () => this.send(type(`do you have any ${nth(KINDS, n)}s under $${120 + (n % 80)}`), "products"),
      () => this.send(type(`show me them in ${nth(COLOURS, n).toLowerCase()}`), "products"),
      () => this.send({ choice: present(this.shown("products").items[0]?.view, "a product").value }, "products"),
      () => this.send(type("what is it made of"), "choices"),
      () =>
        this.send({ choice: JSON.stringify({ type: "add_to_cart", product: {}, options: [nth(COLOURS, n)] }) }, "cart"),
      () => this.send(type(`actually make it ${2 + (n % 7)}`), "cart"),
      () => this.send({ choice: SHOW_CART.value }, "cart"),
      () => this.send({ choice: JSON.stringify({ type: "checkout" }) }),
      () => this.send({ form: "address", values: address }, "confirmation"),
      () =>
        this.send(
          { confirm: { actionId: this.shown("confirmation").actionId, digest: this.shown("confirmation").digest } },
          "order",
        ),
    ];
    return nth(purchase, this.turns++)();
  }
}
