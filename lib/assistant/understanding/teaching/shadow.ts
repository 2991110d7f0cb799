import { doubts } from "@/drizzle/schema/understanding";
import type { Understanding } from "@/lib/assistant/understanding/interpreter";
import type { Disagreement, MessageAddress } from "@/lib/core/vocabulary/teaching";
import type { Ctx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";

type Readings = { live: Disagreement["live"]; local: Understanding; model: Understanding };

/** Records the two readings of a message if they differ both in intent and in what they would do. */
export async function compareReadings(
  app: Ctx,
  { conversationId, position }: MessageAddress,
  { live, local, model }: Readings,
): Promise<void> {
  const [localIntent, modelIntent] = [local.intents[0]?.name, model.intents[0]?.name];
  if (!localIntent || !modelIntent || localIntent === modelIntent || stepsOf(local) === stepsOf(model)) return;
  const disagreement = { live, local: localIntent, model: modelIntent };
  await app.db.insert(doubts).values({ conversationId, position, disagreement, at: app.now() }).onConflictDoNothing();
  publish(app, "examples");
}

function stepsOf({ commands }: Understanding): string {
  return commands.map(({ type }) => type).join();
}
