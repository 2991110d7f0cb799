import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import { IN_ENGLISH } from "@/lib/core/languages/speech";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { speaking } from "@/lib/platform/languages/speaking";
import { refusalResponse } from "@/lib/server/http/problems";
import { type CapSettings, createCaps, mayBeLarge } from "./concurrency";

/** Longer than the idle limit of common proxies, so that it is never we who close a connection they are about to reuse. */
const KEEP_ALIVE_MS = 95_000;
/** A refused body is thrown away at about 3 MB a second, and its connection is cut if that takes too long. */
const DISCARD = { pauseMs: 20, limitMs: 10_000 };

/** The path as Next will route it. Next itself answers 500 to one that it cannot decode. */
function pathOf({ url = "/" }: IncomingMessage): Result<string> {
  try {
    const { pathname } = new URL(url.startsWith("/") ? `http://host${url}` : url);
    decodeURIComponent(pathname);
    return ok(pathname);
  } catch {
    return refuse("malformed", "invalid_path", "The address is not valid percent-encoded UTF-8.");
  }
}

async function turnAway(request: IncomingMessage, response: ServerResponse, refusal: Refusal): Promise<void> {
  const answer = refusalResponse(refusal);
  const body = Buffer.from(await answer.arrayBuffer());
  const headers = { ...Object.fromEntries(answer.headers), "content-length": body.length, "cache-control": "no-store" };
  if (request.complete) return void response.writeHead(answer.status, headers).end(body);
  // Ending the response would read the rest at full speed, and some clients hear nothing until all of it is sent.
  response.writeHead(answer.status, { ...headers, connection: "close" }).write(body);
  const limit = setTimeout(() => response.destroy(), DISCARD.limitMs).unref();
  response.once("close", () => clearTimeout(limit));
  request.once("end", () => response.end());
  request.on("data", () => {
    request.pause();
    setTimeout(() => request.resume(), DISCARD.pauseMs);
  });
}

/** What is settled before Next sees a request. */
export function createHttpServer(handle: RequestListener, settings: CapSettings): Server {
  const enter = createCaps(settings);
  return createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    // Next fills X-Forwarded-For only when the caller has not, so a route cannot tell the socket's address from a claim.
    request.headers["x-throughline-peer"] = request.socket.remoteAddress ?? "unknown";
    // A Fetch request cannot have this method, so Next would answer 500.
    if (request.method === "TRACE") return void response.writeHead(405).end();
    const path = pathOf(request);
    const entered = path.ok ? (pageBodyRefusal(request, path.value) ?? enter(request, path.value)) : path;
    if (!entered.ok) return void turnAway(request, response, entered);
    response.once("close", entered.value);
    // Each request gets a speech of its own, which a page changes once it knows who is reading.
    speaking(IN_ENGLISH, () => handle(request, response));
  });
}

/** No page takes a body, and Next would hold megabytes of one in memory. */
function pageBodyRefusal(request: IncomingMessage, path: string): Refusal | null {
  return mayBeLarge(request) && !path.startsWith("/api/")
    ? refuse("too_large", "body_too_large", "A page takes no request body.")
    : null;
}
