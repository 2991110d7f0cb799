// Runs before any dependency is installed, so it is plain JavaScript and imports only Node's own modules.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function lockedPackages(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** npm lists what it installed in node_modules/.package-lock.json. */
function isInstalled(root) {
  const installed = lockedPackages(join(root, "node_modules/.package-lock.json"));
  return Object.entries(lockedPackages(join(root, "package-lock.json"))).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

export async function installDependencies(root) {
  if (isInstalled(root)) return;
  console.log("Installing dependencies");
  const args = ["install", "--no-save", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const npm = spawn("npm", args, { cwd: root, stdio: "inherit" });
  const stop = () => npm.kill();
  process.once("SIGTERM", stop);
  const [code] = await once(npm, "exit");
  process.off("SIGTERM", stop);
  if (code !== 0 || npm.killed) process.exit(code || 1);
}

/** Bundling takes a fraction of a second, so it is done at every start and dist/ is never stale. */
export async function bundleCli(root) {
  const { build, stop } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: {
      main: "lib/cli/main.ts",
      serve: "lib/cli/server/serve.ts",
      "drill-member": "lib/cli/drill/member-process.ts",
    },
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    sourcemap: true,
    sourcesContent: false,
    write: false,
  }).catch(() => process.exit(1)); // esbuild has printed the errors.
  await stop();

  const dist = join(root, "dist");
  mkdirSync(dist, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    // Another command may be importing this file.
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
  }
  // Chunks are named by their contents, so those of older sources would pile up and be packed.
  const current = new Set(outputFiles.map(({ path }) => path));
  for (const path of readdirSync(dist).map((name) => join(dist, name))) {
    if (/\.(js|map)$/.test(path) && !current.has(path)) rmSync(path, { force: true });
  }
}
