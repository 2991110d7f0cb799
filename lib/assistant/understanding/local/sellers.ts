import type { Command } from "@/lib/core/vocabulary/command";
import type { IntentName } from "@/lib/core/vocabulary/intents";

export function sellerCommand(_intent: Extract<IntentName, `seller_${string}`>, _text: string): Command {
  return { type: "out_of_scope" };
}
