import type { Topic } from "@/lib/core/vocabulary/topics";
import type { Ctx } from "@/lib/platform/context";

export type Watch = {
  /** The topics announced since the last call. Waits for one, for `timeoutMs` or for `signal`. */
  next(timeoutMs: number): Promise<Topic[]>;
  close(): void;
};

/** Start watching before reading rows, so that nothing falls between the read and the wait. */
export function watch(ctx: Ctx, topics: readonly Topic[], signal?: AbortSignal): Watch {
  const heard = new Set<Topic>();
  let rouse = (): void => {};
  const onAbort = (): void => rouse();
  signal?.addEventListener("abort", onAbort);
  const stops = topics.map((topic) =>
    ctx.live.subscribe(topic, (announced) => {
      heard.add(announced);
      rouse();
    }),
  );
  return {
    async next(timeoutMs) {
      if (heard.size === 0 && !signal?.aborted) {
        const timer = setTimeout(() => rouse(), timeoutMs);
        await new Promise<void>((resolve) => {
          rouse = resolve;
        });
        clearTimeout(timer);
      }
      const announced = [...heard];
      heard.clear();
      return announced;
    },
    close() {
      signal?.removeEventListener("abort", onAbort);
      for (const stop of stops) stop();
    },
  };
}
