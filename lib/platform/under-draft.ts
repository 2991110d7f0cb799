import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import type { Ctx } from "./context";

/**
 * Reads something that the shop knows as it would be with `ctx.draft` saved. `lay` returns a changed copy, which lasts as
 * long as the draft and the live value both do. So whatever `read` keeps for the process has come from rows alone.
 */
export function underDraft<Part extends keyof Draft, Value extends object>(
  part: Part,
  read: (ctx: Ctx) => Promise<Value>,
  lay: (live: Value, draft: NonNullable<Draft[Part]>, ctx: Ctx) => Value | Promise<Value>,
): (ctx: Ctx) => Promise<Value> {
  const copies = new WeakMap<object, { live: Value; copy: Value | Promise<Value> }>();
  return async (ctx) => {
    const live = await read(ctx);
    const draft: Draft[Part] | undefined = ctx.draft?.[part];
    if (!draft) return live;
    const known = copies.get(draft);
    const copy = known?.live === live ? known.copy : lay(live, draft, ctx);
    copies.set(draft, { live, copy });
    return copy;
  };
}
