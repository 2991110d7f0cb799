import { setTimeout as sleep } from "node:timers/promises";
import postgres from "postgres";
import { addSampleArticles } from "@/lib/commerce/articles/sample";
import { LIMITS } from "@/lib/core/limits";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { createBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { rehearse } from "@/lib/operations/rehearsal/rehearse";
import { transact } from "@/lib/platform/db/transact";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { App } from "@/lib/server/app";
import { testStaff } from "@/lib/testing/staff";
import { teachPhrase } from "@/lib/understanding/teaching/phrases";
import { turn, withSampleShop } from "./large-catalog";
import { multiply } from "./large-history";
import { nth } from "./support/catalog";
import { percentile, print } from "./support/figures";
import { type } from "./support/shopper";

const TARGET_MS = 30_000;
const KINDS = ["kettles", "mugs", "jackets", "tents", "lamps", "backpacks", "blankets"];

const DRAFTS = {
  article: {
    article: {
      title: "Engraving",
      body: "We engrave a name on anything made of metal, for free.",
      questions: ["Do you offer engraving?"],
      published: true,
    },
  },
  phrase: { phrase: { text: "do you offer engraving", intent: "request_human" } },
  synonym: { synonym: { phrase: "billycan", meaning: "kettle" } },
} satisfies Record<string, Draft>;

function wordsOfVisit(visit: number): string[] {
  return [
    `do you have any ${nth(KINDS, visit)} under $${120 + visit}`,
    "show me the cheaper ones",
    "what is the first one made of",
    `add ${1 + (visit % 4)} blue stoneware mugs to my cart`,
    "what have I picked so far",
    "do you offer engraving",
    "I am looking for a billycan",
    "it's a present for my sister who is moving house next month, so how long does shipping usually take",
    "I need something to keep coffee warm on a long walk",
    "I would like to check out",
  ];
}

async function fillHistory(app: App): Promise<void> {
  for (let visit = 0; visit < LIMITS.rehearsedMessages / wordsOfVisit(0).length; visit++) {
    const { buyerId } = await transact(app, (tx) => createBuyer(tx, {}));
    const conversationId = await transact(app, (tx) => openConversation(tx, buyerId, "web"));
    for (const [at, words] of wordsOfVisit(visit).entries()) {
      const sent = await exchange(app, ASSISTANT, { buyerId, conversationId, eventId: String(at), input: type(words) });
      if (!sent.ok) throw new Error(sent.message);
    }
  }
}

/** As after a restart, or on a replica that answered none of the messages. */
function forgetMessages(app: App): void {
  app.services.encoder().recent.clear();
  oncePerProcess("parser", () => ({ recent: new Map() })).recent.clear();
}

async function timed(app: App, what: string, draft: Draft): Promise<void> {
  forgetMessages(app);
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await rehearse(app, draft, app.stopping);
  const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];
  if (!result.ok) throw new Error(result.message);
  const { replayed, changed } = result.value;
  if (replayed !== LIMITS.rehearsedMessages) throw new Error(`Only ${replayed} messages were replayed`);
  const cpu = `${((user + system) / 1e6).toFixed(1)} s of this process's CPU`;
  print(what, `${(ms / 1000).toFixed(1)} s, ${cpu}, ${changed.length} changed`, ms < TARGET_MS);
}

async function chatWhile(app: App, work: Promise<unknown>): Promise<string> {
  let isWorking = true;
  const done = work.finally(() => {
    isWorking = false;
  });
  const ms: number[] = [];
  for (; isWorking; await sleep(200)) ms.push(await turn(app, `do you have a kettle under $${50 + ms.length}`));
  await done;
  return `median ${percentile(ms, 0.5).toFixed(0)} ms, p95 ${percentile(ms, 0.95).toFixed(0)} ms`;
}

export function rehearsal(): Promise<void> {
  return withSampleShop(async (app) => {
    const sql = postgres(app.env.DATABASE_URL, { max: 1, onnotice: () => {} });
    await addSampleArticles(app);
    const { staff } = await testStaff(app, "admin");
    // Once a shop has taught anything, every message is encoded to be compared with it.
    await transact(app, (tx) => teachPhrase(tx, staff, { text: "ring it up", intent: "checkout" }));
    await fillHistory(app);
    for (const copies of [4, 99]) {
      await multiply({ sql }, copies);
      print("Events", (await sql`select count(*)::int from events`)[0]?.count.toLocaleString("en"));
      for (const [name, draft] of Object.entries(DRAFTS)) await timed(app, `One ${name}`, draft);
    }
    print("Chat turns meanwhile", await chatWhile(app, timed(app, "One article, while buyers chat", DRAFTS.article)));
    print("Chat turns with none", await chatWhile(app, sleep(10_000)));
    await sql.end();
  });
}
