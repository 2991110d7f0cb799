import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { SetupError } from "@/lib/cli/report";
import type { Settings, Variables } from "@/lib/cli/settings";
import { isStopping, untilStopped } from "@/lib/cli/stopping";
import { projectRoot } from "@/lib/platform/project-root";

/** Leaves time to stop PostgreSQL within the ten seconds that Docker allows. */
const GRACE_MS = 7500;

/** Runs the web server in a process of its own until it is asked to stop. Any other end is an error. */
export async function runServer(
  { host, port }: Settings,
  variables: Variables,
  onListening: () => void,
): Promise<void> {
  const server = fork(join(projectRoot, "dist/serve.js"), [host, String(port)], {
    cwd: projectRoot,
    execArgv: [
      // A turn's garbage then mostly dies before it is collected. What outlives that, such as an old index of a large
      // catalogue's names, would on a roomy machine be left to grow to four times the live heap.
      ...["--max-semi-space-size=32", "--heap-growing-percent=50"],
      // Only the models' hottest code is then optimised. The rest would take seconds of CPU time at the first message,
      // and memory that is not given back.
      "--wasm-tiering-budget=1000000000",
    ],
    // Unless its threshold is fixed, glibc raises it and keeps the memory that compiling the encoder has freed.
    env: { MALLOC_MMAP_THRESHOLD_: "131072", ...(variables as NodeJS.ProcessEnv) },
  });
  server.once("message", onListening);
  untilStopped().then(() => {
    server.kill("SIGTERM");
    setTimeout(() => server.kill("SIGKILL"), GRACE_MS).unref();
  });
  const [code, signal] = await once(server, "exit");
  if (!isStopping()) throw new SetupError(`The server ended unexpectedly (${signal ?? `exit code ${code}`}).`);
}
