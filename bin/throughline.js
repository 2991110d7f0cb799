#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Throughline needs Node.js 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

const root = fileURLToPath(new URL("..", import.meta.url));
// An installed package comes built. Only a checkout has the TypeScript.
const isCheckout = existsSync(new URL("../lib/cli/main.ts", import.meta.url));
process.env.THROUGHLINE_ROOT = root;
process.env.NEXT_TELEMETRY_DISABLED = "1";

if (isCheckout) {
  const { bundleCli, installDependencies } = await import("./bootstrap.js");
  await installDependencies(root);
  await bundleCli(root);
}
process.setSourceMapsEnabled(true);
const { main } = await import(new URL("../dist/main.js", import.meta.url).href);
process.exit(await main(process.argv.slice(2), { isCheckout }));
