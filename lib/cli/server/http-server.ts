import { createServer, type RequestListener, type Server } from "node:http";

/** Longer than the idle limit of common proxies, so that it is never we who close a connection they are about to reuse. */
const KEEP_ALIVE_MS = 95_000;

/**
 * Next fills X-Forwarded-For only when the caller has not, so a route cannot tell the socket's address from a
 * claim. This header always comes from the socket.
 */
export function createHttpServer(handle: RequestListener): Server {
  return createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    // A Fetch request cannot have this method, so Next would answer 500.
    if (request.method === "TRACE") return void response.writeHead(405).end();
    request.headers["x-throughline-peer"] = request.socket.remoteAddress ?? "unknown";
    handle(request, response);
  });
}
