import { report, SetupError } from "@/lib/cli/report";
import { loadDotEnv, resolveSettings } from "@/lib/cli/settings";
import { type DownloadProgress, ensureEncoder } from "@/lib/platform/models/download";
import { encoderFolder, encoderVariables } from "@/lib/platform/models/encoder-files";
import { openEncoder } from "@/lib/platform/models/open-encoder";

const PERCENT_STEP = 25;
const MB_STEP = 50;

function progressInWords({ receivedBytes, totalBytes }: DownloadProgress): string {
  if (totalBytes === 0)
    return `downloading from Hugging Face: ${Math.floor(receivedBytes / 1e6 / MB_STEP) * MB_STEP} MB so far`;
  const percent = Math.floor((receivedBytes / totalBytes) * (100 / PERCENT_STEP)) * PERCENT_STEP;
  return `downloading ${Math.round(totalBytes / 1e6)} MB from Hugging Face: ${percent}%`;
}

export async function run(): Promise<void> {
  loadDotEnv();
  const { REQUIRE_ENCODER } = process.env;
  const { env } = resolveSettings(encoderVariables(process.env));

  let reported = "";
  const fetched = await ensureEncoder(env, (progress) => {
    const line = progressInWords(progress);
    if (line !== reported) report("Encoder", line);
    reported = line;
  });
  const encoder = fetched.ok ? await openEncoder(env) : fetched;
  if (!encoder.ok && REQUIRE_ENCODER === "1") throw new SetupError(`REQUIRE_ENCODER is 1. ${encoder.message}`);
  report(
    "Encoder",
    encoder.ok ? `in ${encoderFolder(env)}` : `${encoder.message} Products are found by their words alone.`,
  );
}
