import { loadBaseModel } from "@/lib/assistant/understanding/classifier/base-model";
import { report, timed } from "@/lib/cli/report";
import { loadDotEnv, resolveSettings } from "@/lib/cli/settings";
import { SetupError } from "@/lib/cli/setup-error";
import { type DownloadProgress, ensureEncoder } from "@/lib/platform/models/download";

/** Loading cached weights is quicker than this, so only training is announced. */
const TRAINING_SHOWS_AFTER_MS = 3000;

export async function run(): Promise<void> {
  loadDotEnv();
  const { ENCODER, ENCODER_DIR, REQUIRE_ENCODER } = process.env;
  const { env } = resolveSettings({ ENCODER, ENCODER_DIR });

  let announced = false;
  const encoder = await ensureEncoder(env, ({ totalBytes }: DownloadProgress) => {
    if (!announced) report("Encoder", `downloading ${Math.round(totalBytes / 1e6)} MB from Hugging Face`);
    announced = true;
  });
  if (!encoder.ok && REQUIRE_ENCODER === "1") throw new SetupError(`REQUIRE_ENCODER is 1. ${encoder.message}`);
  report("Encoder", encoder.ok ? `in ${encoder.value.folder}` : `${encoder.message} Using lexical features alone.`);

  const notice = setTimeout(() => report("Classifier", "training, once for this version"), TRAINING_SHOWS_AFTER_MS);
  const took = await timed(() => loadBaseModel(env));
  clearTimeout(notice);
  report("Classifier", `ready in ${took}`);
}
