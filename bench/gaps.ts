import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { gapMessages, gapProgress, gaps } from "@/drizzle/schema/insights";
import { events } from "@/drizzle/schema/journal";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { createBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { gapsChore } from "@/lib/operations/insights/collect";
import { listGaps, readGap } from "@/lib/operations/insights/read-gaps";
import { transact } from "@/lib/platform/db/transact";
import type { App } from "@/lib/server/app";
import { turn, withSampleShop } from "./large-catalog";
import { multiply } from "./large-history";
import { millisecondsOf, percentile, print } from "./support/figures";

const SAMPLES = 200;
const VISIT = ["do you have kettles", "under $60", "add the cheapest", "show my cart", "thanks"];
const VISITS = 20;

/** The need behind each message of a file, in which `# need` heads its wordings. */
function needsIn(name: string): Map<string, string> {
  const sections = readFileSync(`bench/gaps/${name}.txt`, "utf8").split(/^# /m).slice(1);
  return new Map(
    sections.flatMap((section) => {
      const [need = "", ...messages] = section.trim().split("\n");
      return messages.map((message) => [message, need]);
    }),
  );
}

/** In a fixed order that keeps the wordings of one need apart, as real traffic would. */
async function ask(app: App, messages: string[]): Promise<void> {
  const backwards = (text: string): string => [...text].reverse().join("");
  for (const text of messages.toSorted((one, other) => (backwards(one) < backwards(other) ? -1 : 1)))
    await turn(app, text);
  await gapsChore.run(app);
}

/** Scores pairs of messages: those in one gap that are of one need, and those of one need that are in one gap. */
export async function gapGrouping(): Promise<void> {
  for (const name of ["tuning", "held-out"])
    await withSampleShop(async (app) => {
      const needs = needsIn(name);
      await ask(app, [...needs.keys()]);
      const filed = await app.db.execute<{ gap: string; text: string }>(sql`
        select m.gap_id as gap, e.body ->> 'text' as text from ${gapMessages} m join ${events} e using (conversation_id, position)`);
      const pairs = filed.flatMap((one, at) =>
        filed.slice(0, at).map((other) => ({
          together: one.gap === other.gap,
          alike: needs.get(one.text) === needs.get(other.text),
        })),
      );
      const right = pairs.filter(({ together, alike }) => together && alike).length;
      const outOf = (all: unknown[]): string =>
        `${right} of ${all.length} (${Math.round((100 * right) / all.length)}%)`;
      print(`${name}: messages that missed`, `${filed.length} of ${needs.size}, in ${await app.db.$count(gaps)} gaps`);
      print(`${name}: pairs in one gap that are of one need`, outOf(pairs.filter(({ together }) => together)));
      print(`${name}: pairs of one need that are in one gap`, outOf(pairs.filter(({ alike }) => alike)));
    });
}

async function visit(app: App): Promise<void> {
  const { buyerId } = await transact(app, (tx) => createBuyer(tx, {}));
  const conversationId = await transact(app, (tx) => openConversation(tx, buyerId, "web"));
  for (const [at, text] of VISIT.entries())
    await exchange(app, ASSISTANT, { buyerId, conversationId, eventId: String(at), input: { text } });
}

async function measure(app: App): Promise<Map<string, number>> {
  const page = { status: "open", limit: 25 } as const;
  const largest = (await listGaps(app, page)).items[0]?.id ?? "";
  const reads = { Gaps: () => listGaps(app, page), "One gap": () => readGap(app, largest) };
  const p95 = new Map<string, number>();
  for (const [name, read] of Object.entries(reads)) {
    const ms: number[] = [];
    for (let sample = 0; sample < SAMPLES * 1.25; sample++) ms.push(await millisecondsOf(read));
    p95.set(name, percentile(ms.slice(-SAMPLES), 0.95));
  }
  return p95;
}

/** Copies have their originals' wordings and so make no new gaps. These stand in for a large shop's long tail. */
async function addLongTail(app: App): Promise<void> {
  await app.db.execute(sql`
    insert into ${gaps} (id, matter, vector, encoder, stems, thingness, kind, conversations, examples, last_at, closed_at)
    select id || copy, matter, vector, encoder, stems, thingness, kind, 1, examples, last_at - interval '1 hour', last_at - interval '1 day'
    from ${gaps}, generate_series(1, 40) copy`);
}

export function gapsInLargeHistory(): Promise<void> {
  return withSampleShop(async (app) => {
    const copier = { sql: postgres(app.env.DATABASE_URL, { max: 1, onnotice: () => {} }) };
    const count = async (table: typeof events | typeof gaps | typeof gapMessages): Promise<string> =>
      (await app.db.$count(table)).toLocaleString("en");
    try {
      for (let made = 0; made < VISITS; made++) await visit(app);
      await multiply(copier, 47);
      await ask(app, [...needsIn("tuning").keys(), ...needsIn("held-out").keys()]);
      await copier.sql`analyze`;
      const [few, small] = [await count(events), await measure(app)];
      await multiply(copier);
      await app.db.delete(gapProgress);
      const catchUp = await millisecondsOf(() => gapsChore.run(app));
      await addLongTail(app);
      await copier.sql`analyze`;
      print("Events", `${await count(events)} against ${few}, with ${await count(gaps)} gaps`);
      print("Catching up", `${await count(gapMessages)} messages in ${(catchUp / 1000).toFixed(0)} s`);
      for (const [name, late] of await measure(app)) {
        const early = small.get(name) ?? Number.NaN;
        const figures = `${late.toFixed(1)} ms / ${early.toFixed(1)} ms = ${(late / early).toFixed(2)}×`;
        print(`${name}, p95`, figures, late / early <= 2);
      }
      print("A pass with nothing to file", `${(await millisecondsOf(() => gapsChore.run(app))).toFixed(0)} ms`);
      await turn(app, "do you have a cloakroom");
      print("A pass that files a new wording", `${(await millisecondsOf(() => gapsChore.run(app))).toFixed(0)} ms`);
    } finally {
      await copier.sql.end();
    }
  });
}
