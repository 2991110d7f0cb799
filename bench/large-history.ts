import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { measureSchema } from "@/lib/core/vocabulary/measures";
import { reportDaysChore } from "@/lib/operations/reports/keep-days";
import { readEnvironment } from "@/lib/platform/settings/environment";
import { createApp } from "@/lib/server/app";
import { caseWordsChore } from "@/lib/support/case-words";
import { importCatalog, nth } from "./support/catalog";
import { millisecondsOf, percentile, print, times } from "./support/figures";
import { type Shop, startShop, using } from "./support/servers";
import { Shopper, TURNS_PER_PURCHASE } from "./support/shopper";

const CONVERSATIONS = 500;
const AT_ONCE = 20;
const COPIES = 99;
const WARM_UP = 10;
const SAMPLES = 60;

/** Parents before children. */
const COPIED =
  "buyers buyer_contacts cart_lines conversations events conversation_states conversation_decisions conversation_goals conversation_tool_runs pending_actions orders order_lines cases".split(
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
      if (table === "buyer_contacts" && type === "text" && name !== "kind")
        return `replace("${name}", '@', 'x' || copy || '@')`;
      return type.startsWith("timestamp") ? `"${name}" - copy * interval '1 day'` : `"${name}"`;
    });
    // Checking each copy's foreign keys would take longer than copying it.
    await sql.unsafe(`set local session_replication_role = replica; insert into ${table} (${columns.map(({ name }) => `"${name}"`).join()})
      select ${values.join()} from generate_series(${copies}, 1, -1) copy, ${table}`);
  }
  await sql`update cases set status = 'resolved', resolved_at = last_activity_at, alarm_at = null where opened_at < now() - interval '12 hours' and number % 20 <> 0`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

const SECRET = "b".repeat(32);

type Filled = { shop: Shop; shoppers: Shopper[] };

/** Of every ten buyers one leaves at the summary, one then asks for a person, and one for something that is not sold. */
async function fill(shop: Shop): Promise<Filled> {
  await importCatalog(shop, 1000, { vectors: false });
  const shoppers: Shopper[] = [];
  await Promise.all(
    times(AT_ONCE, async (lane) => {
      for (let index = lane; index < CONVERSATIONS; index += AT_ONCE) {
        const shopper = await Shopper.arrive(shop.url, index);
        for (let turn = Number(index % 10 === 3); turn < TURNS_PER_PURCHASE; turn++) await shopper.shop();
        if (index % 10 === 0) await shopper.send({ choice: TALK_TO_A_PERSON.value });
        if (index % 10 === 6)
          await shopper.send({ text: `do you sell ${nth(["trombones", "canoes", "bees"], index)}?` });
        shoppers.push(shopper);
      }
    }),
  );
  return { shop, shoppers };
}

/** Runs only the two chores that these pages rest on, until they have caught up. */
async function catchUp({ sql, databaseUrl, url }: Shop): Promise<void> {
  const env = readEnvironment({ ...process.env, DATABASE_URL: databaseUrl, APP_SECRET: SECRET, PUBLIC_URL: url });
  if (!env.ok) throw new Error(env.message);
  const app = await createApp(env.value);
  await caseWordsChore.run(app);
  const kept = async (): Promise<number> => (await sql`select count(*)::int from report_days`)[0]?.count;
  for (let before = -1; before < (await kept()); await reportDaysChore.run(app)) before = await kept();
  await app.close();
  await sql`vacuum analyze`;
}

const SEARCHES = {
  "a word that no case has": "zanzibar",
  "a word that every case has": "person",
  "a case number": "%2312",
  "part of an email address": "11@example.com",
  "a name that every buyer has": "bench mark",
};

const PAGES: [name: string, path: string | ((shopper: Shopper) => string)][] = [
  ["Inbox", "/cases?view=unassigned"],
  ["Inbox counts", "/cases/counts"],
  ...Object.entries(SEARCHES).map(([what, q]): [string, string] => [`Search for ${what}`, `/cases?sort=newest&q=${q}`]),
  ["Orders", "/orders"],
  ["Goals", "/goals?status=open"],
  ["Actions", "/actions"],
  ["Traces", "/traces"],
  ["Standing checks", "/checks"],
  ["One trace", ({ id }) => `/conversations/${id}/trace`],
  ...[30, 365].flatMap((days) =>
    measureSchema.options.map((measure): [string, string] => [
      `${measure}, ${days} days`,
      `/reports/${measure}?days=${days}`,
    ]),
  ),
  ...["ordered", "failed"].map((group): [string, string] => [
    `Sessions ${group}`,
    `/reports/outcomes/rows?group=${group}`,
  ]),
];

/** The two shops are asked in turn, so that a change in the machine's speed touches both alike. */
async function compare(small: Filled, large: Filled): Promise<void> {
  for (const [name, path] of PAGES) {
    const [early, late]: [number[], number[]] = [[], []];
    const time = ({ shop, shoppers }: Filled, sample: number): Promise<number> =>
      millisecondsOf(() => shop.ops("GET", typeof path === "string" ? path : path(nth(shoppers, sample))));
    for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
      early.push(await time(small, sample));
      late.push(await time(large, sample));
    }
    const ratios = [0.5, 0.95].map((share) => {
      const [few, many] = [percentile(early.slice(WARM_UP), share), percentile(late.slice(WARM_UP), share)];
      return { ratio: many / few, text: `${many.toFixed(1)} ms / ${few.toFixed(1)} ms = ${(many / few).toFixed(2)}×` };
    });
    print(
      `${name}, median; p95`,
      ratios.map(({ text }) => text).join("; "),
      ratios.every(({ ratio }) => ratio <= 2),
    );
  }
}

export function largeHistory(serverUrl: string): Promise<void> {
  // With background work on, the reconciler would rightly object to the copied orders.
  const start = (): Promise<Shop> => startShop(serverUrl, { WORKERS: "off", APP_SECRET: SECRET });
  const events = async ({ sql }: Shop): Promise<string> =>
    (await sql`select count(*)::int from events`)[0]?.count.toLocaleString("en");
  return using(start(), (smallShop) =>
    using(start(), async (largeShop) => {
      const [small, large] = [await fill(smallShop), await fill(largeShop)];
      await multiply(largeShop);
      print("Events", `${await events(largeShop)} against ${await events(smallShop)}`);
      await catchUp(smallShop);
      print(
        "Catching up on past days and cases",
        `${((await millisecondsOf(() => catchUp(largeShop))) / 1000).toFixed(0)} s`,
      );
      await compare(small, large);
    }),
  );
}
