import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { runOrStop } from "@/lib/cli/programs";
import { report, timed } from "@/lib/cli/report";
import { stopSignal } from "@/lib/cli/stopping";
import { projectRoot } from "@/lib/platform/project-root";
import { fingerprintSources } from "./fingerprint";
import { unlinkExternals } from "./unlink-externals";

/** Makes the production build, unless the one on disk came from these very sources. */
export async function buildApp(): Promise<void> {
  const distDir = resolve(projectRoot, process.env.NEXT_DIST_DIR || ".next");
  // Next empties the folder first, so a build that was cut short has no stamp.
  const stamp = join(distDir, "sources.sha256");
  const fingerprint = fingerprintSources(projectRoot);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return report("Build", "up to date");

  report("Build", "compiling, which takes a minute or two");
  const took = await timed(async () => {
    await runOrStop(join(projectRoot, "node_modules/.bin/next"), ["build"], {
      cwd: projectRoot,
      env: { ...process.env, NODE_ENV: "production" },
      signal: stopSignal,
    });
    unlinkExternals(distDir);
  });
  writeFileSync(stamp, fingerprint);
  report("Build", `done in ${took}`);
}
