import { join } from "node:path";
import { type EncoderChoice, encoderVariables } from "@/lib/platform/models/encoder-files";
import { projectRoot } from "@/lib/platform/project-root";
import { runProgram } from "./programs";
import { SetupError } from "./report";
import { stopSignal } from "./stopping";

/** Runs `throughline warm` apart, so that it can be interrupted and the launcher does not keep its memory. */
export async function warmUp(choice: EncoderChoice | NodeJS.ProcessEnv): Promise<void> {
  const { code } = await runProgram(process.execPath, [join(projectRoot, "bin/throughline.js"), "warm"], {
    env: { ...process.env, ...encoderVariables(choice) },
    stdio: "inherit",
    signal: stopSignal,
  });
  if (code !== 0) throw new SetupError("The encoder could not be made ready.");
}
