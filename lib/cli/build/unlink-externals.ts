import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ALIAS_SUFFIX = /-[0-9a-f]{16}$/;

/**
 * Turbopack imports each unbundled package through a symlink named "package-hash" inside the build.
 * `npm pack` drops symlinks, so the build is changed to import these packages by their own names.
 */
export function unlinkExternals(distDir: string): void {
  const links = join(distDir, "node_modules");
  if (!existsSync(links)) return;
  const aliases = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : [name],
  );
  const server = join(distDir, "server");
  for (const file of readdirSync(server, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    const before = readFileSync(join(server, file), "utf8");
    const after = aliases.reduce((code, alias) => code.replaceAll(alias, alias.replace(ALIAS_SUFFIX, "")), before);
    if (after !== before) writeFileSync(join(server, file), after);
  }
  rmSync(links, { recursive: true });
}
