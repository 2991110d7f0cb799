import type { Topic } from "@/lib/core/vocabulary/topics";
import type { Ctx } from "@/lib/platform/context";

/** After the commit, because NOTIFY inside a transaction makes all commits queue behind one lock. */
export function publish(ctx: Ctx, ...topics: Topic[]): void {
  ctx.afterCommit(() => {
    for (const topic of topics) ctx.live.announce(topic);
  });
}
