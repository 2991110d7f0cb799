import { randomUUID } from "node:crypto";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { present } from "@/lib/core/result";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Balance, Business } from "@/lib/core/vocabulary/sellers";
import { ADDRESS, type Confirmation, type TestBuyer, type Turn } from "./buyer";
import { codeSentTo } from "./mail";
import { mustSucceed, type TestShop } from "./shop";

export const BUSINESS: Business = {
  legalName: "Marrowbone Ceramics Ltd",
  registration: "RC 5520 981",
  address: "3 Saggar Lane, Stoke ST4 1AA, United Kingdom",
  account: "GB33BUKB20201555555555",
};

/** A seller at a chat of their own, who goes through the real routes. */
export class TestSeller {
  constructor(
    readonly shop: TestShop,
    readonly id: string,
    readonly email: string,
    readonly chat: TestBuyer,
  ) {}

  /** As a button would send it. */
  send(command: Command): Promise<Turn> {
    return this.chat.send({ choice: JSON.stringify(command) });
  }

  async propose(command: Command): Promise<Confirmation> {
    const turn = await this.send(command);
    return present(turn.surface("confirmation"), `a confirmation under "${turn.text}"`);
  }

  async signIn(): Promise<Turn> {
    await this.send({ type: "seller_sign_in", email: this.email });
    return this.send({ type: "seller_code", code: await codeSentTo(this.shop.app, this.email) });
  }

  /** The same seller, signed in on another device. */
  async elsewhere(): Promise<TestSeller> {
    const other = new TestSeller(this.shop, this.id, this.email, await this.shop.buyer());
    await other.signIn();
    return other;
  }

  async giveBusiness(): Promise<void> {
    for (const [field, businessDetail] of Object.entries(BUSINESS) as [keyof Business, string][])
      await this.send({ type: "seller_business", field, businessDetail });
  }

  /** Submits whatever details are given, and has them approved. */
  async verify(): Promise<void> {
    await this.chat.confirm(await this.propose({ type: "seller_submit_verification" }));
    const { submittedAt } = await this.staff("GET", "");
    await this.staff("POST", "/review", { outcome: "verified", submittedAt });
  }

  /** A finished draft at $40.00. Returns its id. */
  async draft(name: string): Promise<string> {
    await this.send({ type: "seller_new_draft", name });
    await this.send({
      type: "seller_edit_draft",
      name,
      title: `Fine ${name}`,
      price: "40",
      options: "",
      stock: "9",
      photo: "",
    });
    return (await this.staff("GET", "")).drafts[0].id;
  }

  /** Puts a product of theirs on sale, and returns its SKU. */
  async stock(title: string, priceMinor: number): Promise<string> {
    const sku = randomUUID();
    mustSucceed(
      await saveProduct(this.shop.app, { title, sellerId: this.id, variants: [{ sku, priceMinor, stock: 500 }] }),
    );
    return sku;
  }

  async ship(orderNumber: string): Promise<Turn> {
    return this.chat.confirm(await this.propose({ type: "seller_ship", orderNumber, tracking: "" }));
  }

  async balance(): Promise<Balance> {
    return (await this.staff("GET", "")).balance;
  }

  /** One of the console's routes about this seller. */
  staff(method: string, path: string, body?: unknown): ReturnType<TestShop["ops"]> {
    return this.shop.ops(method, `/sellers/${this.id}${path}`, body);
  }
}

/** On 10% commission, and not signed in. */
export async function addTestSeller(shop: TestShop, name = "Marrowbone"): Promise<TestSeller> {
  const email = `${randomUUID().slice(0, 8)}@sellers.example`;
  const { id } = await shop.ops("POST", "/sellers", { name, email, commissionPercent: 10 });
  return new TestSeller(shop, id, email, await shop.buyer());
}

export async function signedInSeller(shop: TestShop, name?: string): Promise<TestSeller> {
  const seller = await addTestSeller(shop, name);
  await seller.signIn();
  return seller;
}

export async function verifiedSeller(shop: TestShop, name?: string): Promise<TestSeller> {
  const seller = await signedInSeller(shop, name);
  await seller.giveBusiness();
  await seller.verify();
  return seller;
}

export type TestSale = { id: string; number: string; email: string; buyer: TestBuyer };

/** A new buyer orders these quantities by SKU, and staff record the payment. */
export async function paidOrder(shop: TestShop, cart: Record<string, number>): Promise<TestSale> {
  const buyer = await shop.buyer(cart);
  const email = `${randomUUID().slice(0, 8)}@buyers.example`;
  await buyer.confirm(await buyer.checkOut({ ...ADDRESS, email }));
  const [{ id, number }] = await shop.list("orders", buyer);
  await shop.ops("POST", `/orders/${id}/payments`, { eventId: randomUUID() });
  return { id, number, email, buyer };
}
