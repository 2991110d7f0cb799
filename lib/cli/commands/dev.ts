import type { Input } from "@/lib/cli/command";
import { launch } from "@/lib/cli/launch";

export function run({ isCheckout }: Input): Promise<void> {
  return launch({ mode: "development", isCheckout });
}
