import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { trustedCertificate } from "./certificate";

export type LocalServer = { url: string; close(): Promise<void> };

/** Serves `answer` on a free loopback port. An answer of null cuts the connection, as a lost response would. */
export async function serveLocally(
  answer: (request: Request) => Promise<Response | null>,
  scheme: "http" | "https" = "http",
): Promise<LocalServer> {
  const server: Server = scheme === "https" ? createTlsServer(trustedCertificate()) : createServer();
  server.on("request", async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const response = await answer(
      new Request(`${scheme}://${incoming.headers.host}${incoming.url}`, {
        method: incoming.method,
        headers: incoming.headers as Record<string, string>,
        body: body.length > 0 ? new Uint8Array(body) : undefined,
      }),
    );
    if (!response) return void outgoing.destroy();
    outgoing.writeHead(response.status, [...response.headers].flat());
    // A client that hangs up ends a stream, which is no error.
    await response.body?.pipeTo(Writable.toWeb(outgoing), { preventClose: true }).catch(() => {});
    outgoing.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
