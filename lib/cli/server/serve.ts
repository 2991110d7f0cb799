// The web server's process. The launcher starts it with every setting resolved, and hears from it once it listens.
import { serveWeb } from "./serve-web";

// A killed launcher must not leave the port taken.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));

const [hostname = "", port] = process.argv.slice(2);
try {
  await serveWeb(hostname, Number(port));
  process.exit(0);
} catch (error) {
  console.error(error);
  process.exit(1);
}
