import { unclearMessages } from "@/drizzle/schema/understanding";
import { speech } from "@/lib/core/languages/speech";
import type { Disagreement, MessageAddress } from "@/lib/core/vocabulary/teaching";
import type { Understanding } from "@/lib/engine/interpreter";
import type { Ctx } from "@/lib/platform/context";
import { speaking } from "@/lib/platform/languages/speaking";
import { publish } from "@/lib/platform/live/publish";

/** A slow model must not pile up work that nobody is waiting for, so past this a message goes uncompared. */
const COMPARED_AT_ONCE = 16;

/** In the background, records the two readings of a message if they differ both in intent and in what they would do. */
export function compareInShadow(
  ctx: Ctx,
  { conversationId, position }: MessageAddress,
  { live, local }: { live: Disagreement["live"]; local: Understanding },
  readByModel: (app: Ctx) => Promise<Understanding>,
): void {
  const comparing = ctx.services.shadowComparisons;
  if (comparing.count >= COMPARED_AT_ONCE) return;
  comparing.count++;
  const spoken = speech();
  ctx.background("shadow interpreter", async (app) => {
    const model = await speaking(spoken, () => readByModel(app)).finally(() => comparing.count--);
    const [localIntent, modelIntent] = [local.intents[0]?.name, model.intents[0]?.name];
    if (!localIntent || !modelIntent || localIntent === modelIntent || stepsOf(local) === stepsOf(model)) return;
    const disagreement = { live, local: localIntent, model: modelIntent };
    await app.db
      .insert(unclearMessages)
      .values({ conversationId, position, disagreement, at: app.now() })
      .onConflictDoNothing();
    publish(app, "examples");
  });
}

function stepsOf({ commands }: Understanding): string {
  return commands.map(({ type }) => type).join();
}
