import { and, eq, gt } from "drizzle-orm";
import { afterAll, onTestFinished } from "vitest";
import { decisions } from "@/drizzle/schema/assistant";
import { conversations } from "@/drizzle/schema/journal";
import { readCart } from "@/lib/commerce/cart/queries";
import { saveProduct } from "@/lib/commerce/catalog/save-product";
import { TIMES } from "@/lib/core/limits";
import { present, type Result } from "@/lib/core/result";
import type { Setting, ValueOf } from "@/lib/core/settings/setting";
import type { Cart, ProductInput } from "@/lib/core/vocabulary/catalog";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { recoverTurns } from "@/lib/engine/drain";
import { readMemory } from "@/lib/engine/load";
import { ASSISTANT } from "@/lib/features";
import { readConversation } from "@/lib/journal/queries";
import type { CrashPoint } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import { changeSetting } from "@/lib/platform/settings/change";
import { CHORES } from "@/lib/server/chores";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import { createTestApp, type TestApp, type TestAppOptions } from "./app";
import { TestBuyer } from "./buyer";
import { setCartLine } from "./cart";
import { type Answer, http } from "./http";
import { PRODUCTS } from "./products";
import { testStaff } from "./staff";

export function mustSucceed<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Refused with ${result.code}: ${result.message}`);
  return result.value;
}

/** A whole shop on its own database: the real engine and routes, with background work run only on request. */
export class TestShop {
  constructor(
    readonly app: TestApp,
    readonly admin: { staff: Staff; key: string },
  ) {}

  /** A new buyer, with these quantities by SKU already in the cart. */
  async buyer(cart: Record<string, number> = {}, locale?: string): Promise<TestBuyer> {
    const buyer = await TestBuyer.arrive(this.app, locale);
    await this.fillCart(buyer, cart);
    return buyer;
  }

  async fillCart(buyer: TestBuyer, cart: Record<string, number>): Promise<void> {
    const buyerId = await this.buyerId(buyer);
    for (const [sku, quantity] of Object.entries(cart)) {
      const { id } = await this.variant(sku);
      mustSucceed(await transact(this.app, (tx) => setCartLine(tx, buyerId, id, quantity)));
    }
  }

  async buyerId(buyer: TestBuyer): Promise<string> {
    return present(await readConversation(this.app, buyer.id), "the conversation").buyerId;
  }

  /** A staff route, as the administrator unless another key is given. */
  call(method: string, path: string, body?: unknown, key = this.admin.key): Promise<Answer> {
    return http(this.app, method, `/api/v1/ops${path}`, { token: key, body });
  }

  /** The same, for a request that must succeed. */
  async ops(method: string, path: string, body?: unknown, key?: string): Promise<Answer["json"]> {
    const { status, text, json } = await this.call(method, path, body, key);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return json;
  }

  async list(what: "orders" | "goals" | "actions" | "cases", buyer: { id: string }): Promise<Answer["json"][]> {
    return (await this.ops("GET", `/${what}?conversationId=${buyer.id}`)).items;
  }

  async variant(sku: string): Promise<{ id: string; priceMinor: number; stock: number | null }> {
    return present(
      (await this.ops("GET", `/catalog/variants?sku=${encodeURIComponent(sku)}`)).items[0],
      `the SKU ${sku}`,
    );
  }

  async changeVariant(sku: string, fields: { priceMinor?: number; stock?: number }): Promise<void> {
    await this.ops("PATCH", `/catalog/variants/${(await this.variant(sku)).id}`, fields);
  }

  async set<S extends Setting>(setting: S, fields: Partial<ValueOf<S>>): Promise<void> {
    mustSucceed(await changeSetting(this.app, setting, fields));
  }

  async cart(buyer: TestBuyer): Promise<Cart> {
    return readCart(this.app, await this.buyerId(buyer));
  }

  memory(buyer: { id: string }): ReturnType<typeof readMemory> {
    return readMemory(this.app, buyer.id);
  }

  /** The decision on the buyer's last message. */
  async decision(buyer: TestBuyer, position = buyer.last?.position ?? 0): Promise<typeof decisions.$inferSelect> {
    const [row] = await this.app.db
      .select()
      .from(decisions)
      .where(and(eq(decisions.conversationId, buyer.id), eq(decisions.position, position)));
    return present(row, "the decision");
  }

  /** Runs due effects and answers signals, until neither leaves anything for the other. */
  async settle(): Promise<void> {
    for (let round = 0; round < 20; round++) {
      await runOutbox(this.app, EFFECT_HANDLERS);
      const [unanswered] = await this.app.db
        .select()
        .from(conversations)
        .where(gt(conversations.lastInput, conversations.answered))
        .limit(1);
      if (!unanswered) return;
      await recoverTurns(this.app, ASSISTANT);
      await this.app.idle();
    }
    throw new Error("The shop does not come to rest");
  }

  /** Runs one chore once, and then whatever it set off. */
  async runChore(name: string): Promise<void> {
    await present(
      CHORES.find((chore) => chore.name === name),
      `the chore ${name}`,
    ).run(this.app);
    await this.settle();
  }

  /**
   * Gives `work` a replica that dies at `point`: its connections are cut, and nothing it was doing goes on.
   * The clock is then moved past its lease, so `settle` recovers.
   */
  async crashAt(point: CrashPoint, work: (doomed: TestApp) => Promise<unknown>): Promise<void> {
    const doomed = await this.app.replica();
    await new Promise<void>((died, failed) => {
      doomed.at(point, () => {
        doomed.kill().then(died, failed);
        return new Promise(() => {});
      });
      work(doomed).catch(() => {});
    });
    this.app.advance(TIMES.turnLeaseMs + 1);
  }
}

export type TestShopOptions = TestAppOptions & { products?: ProductInput[] };

async function createShop({ products = PRODUCTS, ...options }: TestShopOptions = {}): Promise<TestShop> {
  const app = await createTestApp(options);
  await transact(app, async (tx) => {
    for (const product of products) mustSucceed(await saveProduct(tx, product));
  });
  return new TestShop(app, await testStaff(app, "admin"));
}

/** A shop that is closed when the test ends. */
export async function openShop(options?: TestShopOptions): Promise<TestShop> {
  const shop = await createShop(options);
  onTestFinished(shop.app.dispose);
  return shop;
}

/** One shop for a whole file. Await it at the top level. */
export async function openSharedShop(options?: TestShopOptions): Promise<TestShop> {
  const shop = await createShop(options);
  afterAll(shop.app.dispose);
  return shop;
}
