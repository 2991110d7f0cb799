import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { type SQL, sql } from "drizzle-orm";
import { productVectors } from "@/drizzle/schema/catalog";
import { importCatalog } from "@/lib/commerce/catalog/import/import-catalog";
import { addSampleProducts, removeSampleProducts } from "@/lib/commerce/catalog/sample/products";
import { encodeProducts, encodeSomeProducts } from "@/lib/commerce/catalog/search/encode-products";
import { readStoredProducts, type StoredProduct } from "@/lib/commerce/catalog/stored-product";
import { toDecimal } from "@/lib/core/money";
import { present } from "@/lib/core/result";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT, interpretLocally } from "@/lib/features";
import { createBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { toCsv } from "@/lib/platform/csv";
import { transact } from "@/lib/platform/db/transact";
import { readEnvironment } from "@/lib/platform/settings/environment";
import { type App, createApp } from "@/lib/server/app";
import { createDatabase } from "@/lib/testing/database";
import { evaluate } from "@/lib/understanding/evaluation/evaluate";
import { millisecondsOf, percentile, print, times } from "./support/figures";

const ROUNDS = 30;
const COLOURS = ["Blue", "Green", "Red", "Black", "White", "Olive", "Navy"];
const SYLLABLES = "ba ren tor vik mel os ka lin dur fen sol ti gar wen pol ash".split(" ");
const HEADER =
  "Handle,Title,Body (HTML),Vendor,Type,Tags,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Qty,Variant Price";

const SEARCHES = [
  "do you have a kettle",
  "show me waterproof jackets",
  "I need a blue mug under $20",
  "what is your cheapest tent",
  "I want a jacket, no wool",
  "do you sell a lamp under $5",
  "do you have a leather kettle",
  "looking for a bakpack",
  "I need something to keep coffee warm",
  "do you sell sofas",
];

function coined(number: number): string {
  return [...number.toString(16).padStart(4, "0")].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
}

/** The sample products again and again under coined names, each in two colours and two sizes. */
function catalogFile(models: StoredProduct[], variants: number, extraMinor: number): Buffer {
  const rows = Array.from({ length: variants }, (_, index) => {
    const number = Math.floor(index / 4);
    const model = present(models[number % models.length], "a sample product");
    const own = [
      `${coined(number)} ${model.title}`,
      `<p>${model.description}</p>`,
      coined(number % 199),
      model.category,
      model.tags.join(),
    ];
    const colour = COLOURS[(number + (index % 2)) % COLOURS.length];
    const price = toDecimal((model.variants[0]?.priceMinor ?? 0) + (number % 900) + extraMinor, "USD");
    const options = ["Colour", colour, "Size", index % 4 < 2 ? "M" : "L"];
    return [
      `${model.productId}-${number}`,
      ...own.map((cell) => (index % 4 === 0 ? cell : "")),
      ...options,
      `SKU-${index}`,
      9,
      price,
    ];
  });
  return Buffer.from(toCsv([HEADER.split(","), ...rows]));
}

/** The time from a new buyer's first message to its answer. */
export async function turn(app: App, text: string): Promise<number> {
  const { buyerId } = await transact(app, (tx) => createBuyer(tx, {}));
  const conversationId = await transact(app, (tx) => openConversation(tx, buyerId, "web"));
  return millisecondsOf(async () => {
    const answer = await exchange(app, ASSISTANT, { buyerId, conversationId, eventId: "1", input: { text } });
    if (!answer.ok || !answer.value.answered) throw new Error(`“${text}” was not answered`);
  });
}

async function importWhileChatting(app: App, label: string, file: Buffer): Promise<void> {
  const stalls = monitorEventLoopDelay();
  const turns: number[] = [];
  const before = process.memoryUsage.rss();
  let [peak, importing] = [before, true];
  stalls.enable();
  const took = millisecondsOf(async () => {
    const result = await importCatalog(app, file, {});
    if (!result.ok) throw new Error(result.message);
  }).finally(() => {
    importing = false;
  });
  while (importing) {
    turns.push(await turn(app, "do you have a kettle"));
    peak = Math.max(peak, process.memoryUsage.rss());
    await sleep(50);
  }
  const [seconds, grown, stall] = [
    ((await took) / 1000).toFixed(1),
    Math.round((peak - before) / 2 ** 20),
    Math.round(stalls.max / 1e6),
  ];
  const chat = `turns p95 ${percentile(turns, 0.95).toFixed(0)} ms, slowest ${Math.max(...turns).toFixed(0)} ms`;
  print(label, `${seconds} s, memory +${grown} MB, longest stall ${stall} ms; ${chat}`);
  await app.idle();
}

async function searchTurns(app: App, rounds: number): Promise<number[]> {
  const ms: number[] = [];
  for (let round = 0; round < rounds; round++) for (const typed of SEARCHES) ms.push(await turn(app, typed));
  return ms;
}

export async function withSampleShop<T>(work: (app: App, models: StoredProduct[]) => Promise<T>): Promise<T> {
  const database = await createDatabase();
  const env = readEnvironment({
    ...process.env,
    DATABASE_URL: database.url,
    APP_SECRET: "b".repeat(32),
    PUBLIC_URL: "http://127.0.0.1",
    RATE_LIMITS: "count",
  });
  if (!env.ok) throw new Error(env.message);
  const app = await createApp(env.value);
  try {
    await addSampleProducts(app);
    await encodeProducts(app);
    await turn(app, "do you have a ketle");
    return await work(app, await readStoredProducts(app, undefined, 100));
  } finally {
    await app.close();
    await database.drop();
  }
}

async function timeUnderstanding(app: App, variants: number): Promise<void> {
  // The parser remembers recent messages, so each has a word of its own.
  const words = times(ROUNDS, (round) => coined(variants / 4 - 1 - round));
  const texts = words.flatMap((word) => [
    ...SEARCHES.map((text) => `${text} ${word}`),
    `add two of the ${word} kettle in blue and take the mug out`,
    `is the ${word} jacket waterproof?`,
  ]);
  const outcomes = await evaluate(
    app,
    interpretLocally,
    texts.map((text) => ({ text, accept: [] })),
  );
  const ms = outcomes.map(({ wallMs }) => wallMs);
  const [median, p95] = [percentile(ms, 0.5), percentile(ms, 0.95)];
  print("Time to understand", `median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`, median <= 25);
}

/** Imports that many variants three times, and returns the p95 of a search turn among them. */
function measure(variants: number): Promise<number> {
  return withSampleShop(async (app, models) => {
    const file = catalogFile(models, variants, 0);
    print(`${variants.toLocaleString("en")} variants`, `${(file.length / 2 ** 20).toFixed(1)} MB`);
    await importWhileChatting(app, "First import", file);
    await importWhileChatting(app, "Same file", file);
    await importWhileChatting(app, "Every price changed", catalogFile(models, variants, 1));
    // Encoding them all would take many minutes, so each product gets the vector of the sample that it copies.
    await app.db.execute(sql`
      update product_vectors v set (vector, encoder_version, encoded_at) = (model.vector, model.encoder_version, now())
      from products p join product_vectors model on model.product_id = split_part(p.handle, '-', 1) where p.id = v.product_id`);
    await removeSampleProducts(app);
    await app.db.execute(sql`vacuum analyze`);
    app.live.announce("catalog-vectors");
    // Fills the caches.
    await searchTurns(app, 5);
    await timeUnderstanding(app, variants);
    return percentile(await searchTurns(app, ROUNDS), 0.95);
  });
}

/** How fast products become searchable by meaning, while five buyers a second search by meaning in new words. */
async function encodeWhileChatting(app: App, label: string, waiting: SQL, most: number): Promise<void> {
  const left = (): Promise<number> => app.db.$count(productVectors, waiting);
  const turns: number[] = [];
  const [before, began, cpuBefore] = [await left(), performance.now(), process.cpuUsage()];
  let encoding = true;
  const work = (async () => {
    while (before - (await left()) < most && (await encodeSomeProducts(app)));
  })().finally(() => {
    encoding = false;
  });
  while (encoding) {
    const [ms] = await Promise.all([
      turn(app, `I need something to keep ${turns.length + most} drinks warm`),
      sleep(200),
    ]);
    turns.push(ms);
  }
  await work;
  const [seconds, { user, system }] = [(performance.now() - began) / 1000, process.cpuUsage(cpuBefore)];
  const done = before - (await left());
  const rates = `${(done / seconds).toFixed(0)} a second, ${(done / ((user + system) / 1e6)).toFixed(0)} a second of CPU`;
  const chat = `turns median ${percentile(turns, 0.5).toFixed(0)} ms, p95 ${percentile(turns, 0.95).toFixed(0)} ms`;
  print(label, `${rates}; ${chat}`, done / seconds >= 50);
}

export async function productMeaning(): Promise<void> {
  await withSampleShop(async (app, models) => {
    const imported = await importCatalog(app, catalogFile(models, 10_000, 0), {});
    if (!imported.ok) throw new Error(imported.message);
    await searchTurns(app, 3);
    await encodeWhileChatting(app, "Products encoded by name", sql`vector is null`, 2500);
    await encodeWhileChatting(app, "Then by description", sql`name_only`, 256);
  });
}

/** In this process and without HTTP, so that it can watch the import's memory. */
export async function largeCatalog(): Promise<void> {
  const [small, large] = [await measure(10_000), await measure(100_000)];
  print(
    "Search turn, 100,000 against 10,000 variants, p95",
    `${large.toFixed(1)} ms / ${small.toFixed(1)} ms = ${(large / small).toFixed(2)}×`,
    large / small <= 3,
  );
}
