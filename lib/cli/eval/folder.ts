import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readInputFile } from "@/lib/cli/command";
import { SetupError } from "@/lib/cli/report";
import { wantedLocaleSchema } from "@/lib/core/contracts/conversations";
import { LIMITS } from "@/lib/core/limits";
import { PLAIN_WORDS } from "@/lib/core/plain-words";
import { storableJson } from "@/lib/core/text";
import { addressDraftSchema } from "@/lib/core/vocabulary/address";
import { articleFieldsSchema } from "@/lib/core/vocabulary/articles";

const patternSchema = z.string().transform((source, { issues }) => {
  try {
    return new RegExp(source, "i");
  } catch {
    issues.push({ code: "custom", input: source, message: `/${source}/ is not a regular expression` });
    return z.NEVER;
  }
});

function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => [value].flat(), z.array(item)).default([]);
}

const linesSchema = z.record(z.string(), z.int().min(1));
export type Lines = z.infer<typeof linesSchema>;

const stepSchema = z.looseObject({
  say: z.string().regex(/\S/, "It is empty").max(LIMITS.messageCharacters).optional(),
  ifAsked: oneOrMore(patternSchema),
  address: z.boolean().optional(),
  confirm: z.boolean().optional(),
  order: z
    .object({ lines: linesSchema, state: z.enum(["placed", "paid", "shipped", "delivered"]).default("placed") })
    .optional(),
  cart: linesSchema.optional(),
  shows: oneOrMore(z.string()),
  hides: oneOrMore(z.string()),
  showsAny: oneOrMore(z.string()),
  says: oneOrMore(patternSchema),
  never: oneOrMore(patternSchema),
  asks: z.boolean().optional(),
  form: z.string().optional(),
  action: z.union([z.string(), z.literal(false)]).optional(),
  total: z.int().optional(),
  case: z.boolean().optional(),
  hold: z.union([z.boolean(), z.literal("may")]).optional(),
});
export type ScriptStep = z.infer<typeof stepSchema>;

const scriptSchema = z.object({
  name: z.string().min(1),
  kind: z.string().min(1).default("other"),
  locale: wantedLocaleSchema,
  steps: z.array(stepSchema).min(1),
});
export type Script = z.infer<typeof scriptSchema>;

const shopSchema = z.object({
  settings: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  articles: z.array(articleFieldsSchema).default([]),
  address: addressDraftSchema.optional(),
});

export type Folder = {
  scripts: Script[];
  /** Null where the shop's own is to be used. */
  catalog: Buffer | null;
  shop: z.infer<typeof shopSchema>;
  /** Keys that are no part of the format, and so check nothing. */
  ignored: string[];
};

function parse<Schema extends z.ZodType>(schema: Schema, text: string, where: string): z.output<Schema> {
  let json: unknown;
  try {
    json = storableJson(JSON.parse(text));
  } catch {
    throw new SetupError(`${where} is not JSON.`);
  }
  const parsed = schema.safeParse(json, PLAIN_WORDS);
  if (parsed.success) return parsed.data;
  const [{ path = [], message = "" } = {}] = parsed.error.issues;
  const place = path.map((part) => (typeof part === "number" ? part + 1 : String(part))).join(" ");
  throw new SetupError(`${[where, place].filter(Boolean).join(", ")}: ${message}`);
}

async function readText(folder: string, name: string): Promise<string> {
  const text = new TextDecoder().decode(await readInputFile(join(folder, name), LIMITS.labelledFileBytes));
  if (text.includes("\0")) throw new SetupError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

/** Reads and checks everything before a database is made. `filter` keeps those with it in their name or kind. */
export async function readFolder(folder: string, filter = ""): Promise<Folder> {
  const names = (await readdir(folder)).sort();
  const all: Script[] = [];
  for (const name of names.filter((each) => each.endsWith(".jsonl"))) {
    for (const [index, line] of (await readText(folder, name)).split(/\r\n?|\n/).entries())
      if (line.trim()) all.push(parse(scriptSchema, line, `${name}, line ${index + 1}`));
  }
  if (all.length === 0) throw new SetupError(`${folder} has no conversation in a .jsonl file.`);
  const scripts = all.filter(({ name, kind }) => `${name} ${kind}`.includes(filter));
  if (scripts.length === 0) throw new SetupError(`No conversation has "${filter}" in its name or kind.`);
  const keys = new Set(scripts.flatMap(({ steps }) => steps.flatMap(Object.keys)));
  return {
    scripts,
    catalog: names.includes("catalog.csv")
      ? await readInputFile(join(folder, "catalog.csv"), LIMITS.catalogFileBytes)
      : null,
    shop: parse(shopSchema, names.includes("shop.json") ? await readText(folder, "shop.json") : "{}", "shop.json"),
    ignored: [...keys].filter((key) => !Object.hasOwn(stepSchema.shape, key)),
  };
}
