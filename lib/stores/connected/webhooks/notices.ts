import { z } from "zod";
import type { Ctx } from "@/lib/platform/context";
import type { Effect, EffectHandler } from "@/lib/platform/outbox/effect";
import { askForSweep } from "@/lib/stores/connected/catalog/ask-for-sweep";
import { refreshProducts } from "@/lib/stores/connected/catalog/mirror";
import { readConnection, withRemote } from "@/lib/stores/connected/connection";
import { followOrder } from "@/lib/stores/connected/orders";
import { StoreTrouble } from "@/lib/stores/connected/send";

const rereadSchema = z.object({
  storeKey: z.string(),
  notice: z.union([
    z.object({ about: z.enum(["product", "order"]), id: z.string() }),
    z.object({ about: z.literal("access_revoked") }),
  ]),
});
export type Reread = z.infer<typeof rereadSchema>;

const privacyNoticeSchema = z.union([
  z.object({
    about: z.enum(["export_customer", "erase_customer"]),
    email: z.string().nullable(),
    orderIds: z.array(z.string()),
  }),
  z.object({ about: z.literal("erase_shop") }),
]);
type PrivacyNotice = z.infer<typeof privacyNoticeSchema>;

export const rereadEffect: Effect<Reread> = { kind: "store_notice", payload: rereadSchema };
export const privacyEffect: Effect<PrivacyNotice> = { kind: "store_privacy_notice", payload: privacyNoticeSchema };

async function reread(app: Ctx, { storeKey, notice }: Reread): Promise<void> {
  const connection = await readConnection(app);
  if (connection?.key !== storeKey) return;
  try {
    // It may have been sent before the app was installed again, so the store is asked.
    if (notice.about === "access_revoked") await withRemote(app, connection, (remote) => remote.countProducts());
    else if (notice.about === "product") await refreshProducts(app, connection, [notice.id]);
    else await followOrder(app, connection, notice.id);
  } catch (error) {
    if (!(error instanceof StoreTrouble)) throw error;
    // The sweep finds the same change, and waits for the store once instead of once for each notice.
    await askForSweep(app, storeKey);
  }
}

export const rereadHandler: EffectHandler<Reread> = {
  effect: rereadEffect,
  perform: (app, { payload }) => reread(app, payload).then(() => ({ outcome: "done", result: {} })),
  whenUnknown: "resend",
  undo: "irreversible",
};

/** Export and erasure lie above this folder, so `answer` is given. */
export function privacyHandler(
  answer: (app: Ctx, notice: PrivacyNotice) => Promise<unknown>,
): EffectHandler<PrivacyNotice> {
  return {
    effect: privacyEffect,
    perform: (app, { payload }) => answer(app, payload).then(() => ({ outcome: "done", result: {} })),
    whenUnknown: "resend",
    undo: "irreversible",
    forgetsPayload: true,
  };
}
