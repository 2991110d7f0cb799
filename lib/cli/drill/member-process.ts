// A server process of the drill. Only this entry point can arm a crash point, and only its parent can ask it to.
import { serveWeb } from "@/lib/cli/server/serve-web";
import type { CrashPoint } from "@/lib/platform/context";
import { boot } from "@/lib/server/boot";
import { currentApp } from "@/lib/server/current-app";

process.on("disconnect", () => process.exit(1));
process.on("message", async (armed: CrashPoint) => {
  (await currentApp()).crashPoint = async (reached) => {
    if (reached === armed) process.kill(process.pid, "SIGKILL");
  };
});

const [port] = process.argv.slice(2);
if (port) await serveWeb("127.0.0.1", Number(port));
else {
  await boot();
  process.send?.("listening");
}
