import { delimiter, dirname, join } from "node:path";
import { buildApp } from "@/lib/cli/build/build-app";
import { newestServer } from "@/lib/cli/postgres/binaries";
import { findChromium, runProgram } from "@/lib/cli/programs";
import { report, SetupError, timed } from "@/lib/cli/report";
import { stopSignal, trapStopSignals } from "@/lib/cli/stopping";
import { installSystemPackage } from "@/lib/cli/system-packages";
import { warmUp } from "@/lib/cli/warm-up";
import { projectRoot } from "@/lib/platform/project-root";

const CHECKS: [name: string, program: string, ...args: string[]][] = [
  ["Lint", "biome", "check", "--error-on-warnings"],
  ["Types", "tsc", "--noEmit"],
  ["Unit tests", "vitest", "run"],
  ["Browser tests", "playwright", "test"],
  ["Crash drill", "node", "bin/throughline.js", "drill"],
];

const PATH = [join(projectRoot, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter);

async function setUp(): Promise<void> {
  report("Database", `PostgreSQL ${(await newestServer()).major}`);
  if (!findChromium()) {
    await installSystemPackage({
      name: "Chromium",
      apt: ["chromium"],
      dnf: ["chromium"],
      pacman: ["chromium"],
      brew: ["--cask", "google-chrome"],
    });
  }
  report("Browser", findChromium() ?? "not found");
}

/** Every check runs even after one has failed, so that one run shows all that is wrong. */
export async function run(): Promise<void> {
  await setUp();
  trapStopSignals();
  // The build comes before the type checker, which reads the declarations that it generates.
  await Promise.all([buildApp(), warmUp(process.env)]);

  const results: { name: string; passed: boolean; took: string }[] = [];
  for (const [name, program, ...args] of CHECKS) {
    report(name, [program, ...args].join(" "));
    let passed = false;
    const took = await timed(async () => {
      const { code } = await runProgram(program, args, {
        env: { ...process.env, PATH },
        cwd: projectRoot,
        stdio: "inherit",
        signal: stopSignal,
        // Playwright runs its teardown on this signal, but not on SIGTERM.
        killSignal: "SIGINT",
      });
      passed = code === 0;
    });
    results.push({ name, passed, took });
  }

  console.log();
  for (const { name, passed, took } of results) report(name, `${passed ? "passed" : "FAILED"} in ${took}`);
  const failed = results.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) throw new SetupError(`Failed: ${failed.join(", ")}.`);
}
