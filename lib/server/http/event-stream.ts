import type { Ctx } from "@/lib/platform/context";

type StreamEvent = { id?: number; data: unknown };

type Source = {
  /** Batches until `signal` aborts. An empty one is sent as a comment, which keeps proxies from closing the line. */
  batches(signal: AbortSignal): AsyncGenerator<StreamEvent[]>;
  /** Asked before each batch is sent, so that a sign-out ends the stream. */
  allowed(): Promise<boolean>;
};

function frame({ id, data }: StreamEvent): string {
  return `${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
}

/** Server-sent events, read only as fast as the client takes them. Any trouble ends it, and the client resumes. */
export function eventStream(app: Ctx, request: Request, source: Source): Response {
  const ended = new AbortController();
  const batches = source.batches(ended.signal);
  const encoder = new TextEncoder();

  function end(): void {
    app.stopping.removeEventListener("abort", end);
    request.signal.removeEventListener("abort", end);
    ended.abort();
    batches.return(undefined).catch(() => {});
  }
  app.stopping.addEventListener("abort", end);
  request.signal.addEventListener("abort", end);

  async function nextChunk(): Promise<string | null> {
    const { value, done } = await batches.next();
    if (done || !(await source.allowed())) return null;
    return value.map(frame).join("") || ":\n\n";
  }

  const body = new ReadableStream<Uint8Array>({
    // No headers are sent until the first chunk.
    start: (controller) => controller.enqueue(encoder.encode("retry: 1000\n\n")),
    async pull(controller) {
      const chunk = await nextChunk().catch((error: unknown) => {
        app.log.warn({ error }, "A stream ended early");
        return null;
      });
      if (chunk !== null) return controller.enqueue(encoder.encode(chunk));
      end();
      controller.close();
    },
    cancel: end,
  });
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
