import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { buildClientSchema, type GraphQLSchema, type IntrospectionQuery } from "graphql";

/**
 * Shopify publishes its schemas in this package. As a dependency it would bring in Shopify's CLI and Hydrogen at every
 * install, so its tarball alone is fetched, when a test first needs it.
 */
const PACKAGE = "@shopify/dev-mcp@1.16.0";
const SHA_512 = "tqgRnK7sQhjew+htxtleTH23nXB5fZcsrhWgEkomsorGXvLOB2mh2upwZm8uzuTDNTZnqtLMe64yIwh6s2awtw==";
const CACHE = "node_modules/.cache/shopify-schema";

export type Published = {
  schema: GraphQLSchema;
  /** By type, or "Type.field". One scope of each list is needed. */
  scopes: Map<string, string[][]>;
  /** Each "Type.field" that is protected customer data. */
  guarded: Set<string>;
};

type Annotated = { name: string; requiredAccess?: string | null; isProtected?: boolean; fields?: Annotated[] | null };

const run = promisify(execFile);
const loaded = new Map<string, Promise<Published>>();

async function fetchSchema(name: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "fetching-"));
  try {
    const { stdout } = await run("npm", [
      "pack",
      PACKAGE,
      "--silent",
      "--prefer-offline",
      "--pack-destination",
      folder,
    ]);
    const tarball = join(folder, stdout.trim());
    if (createHash("sha512").update(readFileSync(tarball)).digest("base64") !== SHA_512)
      throw new Error(`The registry's ${PACKAGE} is not the one that Shopify published`);
    await run("tar", ["-xzf", tarball, "-C", folder, `package/dist/data/${name}`]);
    // In one step, since another process may be about to read it.
    renameSync(join(folder, "package/dist/data", name), join(CACHE, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Shopify gives them in prose: "`a` access scope or `b` access scope. Also: Requires the `c` access scope." */
function scopesIn(prose: string): string[][] {
  return prose
    .split("Also:")
    .filter((part, place) => place === 0 || part.trim().startsWith("Requires"))
    .map((part) => [...part.matchAll(/`(\w+)` access scope/g)].map(([, scope = ""]) => scope))
    .map((scopes) => scopes.map((scope) => (/^(read|write)_/.test(scope) ? scope : `write_${scope}`)))
    .filter((scopes) => scopes.length > 0);
}

async function load(version: string): Promise<Published> {
  const name = `admin_${version}.json.gz`;
  if (!existsSync(join(CACHE, name))) await fetchSchema(name);
  const json = JSON.parse(gunzipSync(readFileSync(join(CACHE, name))).toString());
  const introspection: IntrospectionQuery = json.data ?? json;
  const parts = (introspection.__schema.types as readonly unknown[] as Annotated[]).flatMap((type) => [
    type,
    ...(type.fields ?? []).map((field) => ({ ...field, name: `${type.name}.${field.name}` })),
  ]);
  return {
    schema: buildClientSchema(introspection, { assumeValid: true }),
    scopes: new Map(parts.flatMap((part) => (part.requiredAccess ? [[part.name, scopesIn(part.requiredAccess)]] : []))),
    guarded: new Set(parts.filter(({ isProtected }) => isProtected).map((part) => part.name)),
  };
}

/** A version of the Admin API, as Shopify describes it. */
export function publishedSchema(version: string): Promise<Published> {
  const published = loaded.get(version) ?? load(version);
  loaded.set(version, published);
  return published;
}
