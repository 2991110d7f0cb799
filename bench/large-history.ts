import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { importCatalog, nth } from "./support/catalog";
import { millisecondsOf, percentile, print, times } from "./support/figures";
import { type Shop, startShop, using } from "./support/servers";
import { Shopper, TURNS_PER_PURCHASE } from "./support/shopper";

const CONVERSATIONS = 500;
const AT_ONCE = 20;
const COPIES = 99;
const SAMPLES = 200;

/** Parents before children. */
const COPIED =
  "buyers conversations events conversation_states conversation_decisions conversation_goals conversation_tool_runs pending_actions orders order_lines cases".split(
    " ",
  );
const KEYS = "id buyer_id conversation_id order_id action_id goal_id parent_id number number_key".split(" ");

/** Each copy is a day older than the last. Of the copied cases one in twenty stays open. */
export async function multiply({ sql }: Pick<Shop, "sql">, copies = COPIES): Promise<void> {
  for (const table of COPIED) {
    const columns = await sql<{ name: string; type: string }[]>`
      select column_name as name, data_type as type from information_schema.columns
      where table_schema = 'public' and table_name = ${table} and is_identity = 'NO' and is_generated = 'NEVER'`;
    const values = columns.map(({ name, type }) => {
      if (type === "text" && KEYS.includes(name)) return `"${name}" || 'x${copies}x' || copy`;
      return type.startsWith("timestamp") ? `"${name}" - copy * interval '1 day'` : `"${name}"`;
    });
    await sql.unsafe(`insert into ${table} (${columns.map(({ name }) => `"${name}"`).join()})
      select ${values.join()} from generate_series(${copies}, 1, -1) copy, ${table}`);
  }
  await sql`update cases set status = 'resolved', resolved_at = last_activity_at, alarm_at = null where opened_at < now() - interval '12 hours' and number % 20 <> 0`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

async function measure(shop: Shop, shoppers: Shopper[]): Promise<Map<string, number>> {
  const pages: Record<string, (sample: number) => string> = {
    Inbox: () => "/cases?view=unassigned",
    "Inbox counts": () => "/cases/counts",
    Orders: () => "/orders",
    Goals: () => "/goals",
    Actions: () => "/actions",
    Traces: () => "/traces",
    "One trace": (sample) => `/conversations/${nth(shoppers, sample).id}/trace`,
  };
  const p95 = new Map<string, number>();
  for (const [name, path] of Object.entries(pages)) {
    const ms: number[] = [];
    for (let sample = 0; sample < SAMPLES * 1.5; sample++)
      ms.push(await millisecondsOf(() => shop.ops("GET", path(sample))));
    p95.set(name, percentile(ms.slice(-SAMPLES), 0.95));
  }
  return p95;
}

export function largeHistory(serverUrl: string): Promise<void> {
  // With background work on, the reconciler would rightly object to the copied orders.
  return using(startShop(serverUrl, { WORKERS: "off" }), async (shop) => {
    await importCatalog(shop, 1000, { vectors: false });
    const shoppers: Shopper[] = [];
    await Promise.all(
      times(AT_ONCE, async (lane) => {
        for (let index = lane; index < CONVERSATIONS; index += AT_ONCE) {
          const shopper = await Shopper.arrive(shop.url, index);
          for (let turn = 0; turn < TURNS_PER_PURCHASE; turn++) await shopper.shop();
          if (index % 10 === 0) await shopper.send({ choice: TALK_TO_A_PERSON.value });
          shoppers.push(shopper);
        }
      }),
    );
    const events = async (): Promise<string> =>
      (await shop.sql`select count(*)::int from events`)[0]?.count.toLocaleString("en");
    await shop.sql`vacuum analyze`;
    const [few, small] = [await events(), await measure(shop, shoppers)];
    await multiply(shop);
    print("Events", `${await events()} against ${few}`);
    for (const [name, late] of await measure(shop, shoppers)) {
      const early = small.get(name) ?? Number.NaN;
      print(
        `${name}, p95`,
        `${late.toFixed(1)} ms / ${early.toFixed(1)} ms = ${(late / early).toFixed(2)}×`,
        late / early <= 2,
      );
    }
  });
}
