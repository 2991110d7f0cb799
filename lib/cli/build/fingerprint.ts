import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCE_FOLDERS = ["app", "components", "drizzle", "lib", "public"];
const ROOT_SOURCE = /^(package(-lock)?\.json|(next|postcss)\.config\.js|(instrumentation|proxy).*\.ts)$/;
const NOT_BUILT = /\.test\.tsx?$|^lib\/(cli|testing)\//;

/** A hash of everything that goes into the production build. It reads contents, since a clone resets every date. */
export function fingerprintSources(root: string): string {
  const nested = SOURCE_FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  );
  const paths = [...readdirSync(root).filter((name) => ROOT_SOURCE.test(name)), ...nested]
    .filter((path) => !NOT_BUILT.test(path) && statSync(join(root, path)).isFile())
    .sort();
  const hash = createHash("sha256");
  for (const path of paths)
    hash
      .update(`${path}\0`)
      .update(readFileSync(join(root, path)))
      .update("\0");
  return hash.digest("hex");
}
