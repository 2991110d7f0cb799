import { createHash } from "node:crypto";
import path from "node:path";
import { ok, type Result, refuse } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import { followProxy } from "@/lib/platform/network/follow-proxy";
import { ENCODER, ENCODER_FILES, type EncoderChoice, encoderFolder, missingEncoderFiles } from "./encoder-files";
import { writeWhole } from "./user-cache";

/** `totalBytes` is 0 where it is not known. */
export type DownloadProgress = { receivedBytes: number; totalBytes: number };
/** Of a model that the operator names, neither size nor checksum is known beforehand. */
type HubFile = { path: string; bytes?: number; sha256?: string };
export type Download = {
  baseUrl: string;
  files: readonly HubFile[];
  folder: string;
  /** For the whole download, and for each silence within it: an unreachable hub must not hold up a start for long. */
  limits: { totalMs: number; silenceMs: number };
};

const LIMITS = { totalMs: 180_000, silenceMs: 15_000 };
/** A multilingual model is five times the size or more. */
const NAMED_LIMITS = { ...LIMITS, totalMs: 900_000 };
const LARGEST_FILE_BYTES = 600_000_000;

/** Makes sure that the encoder's files are on disk. A refusal says why the shop has no search by meaning. */
export async function ensureEncoder(
  environment: EncoderChoice,
  onProgress: (progress: DownloadProgress) => void = () => {},
): Promise<Result<{ folder: string }, "encoder_off" | "encoder_missing" | "download_failed">> {
  if (environment.ENCODER === "off") return refuse("unavailable", "encoder_off", "ENCODER is off.");
  const folder = encoderFolder(environment);
  const missing = missingEncoderFiles(folder);
  if (missing.length === 0) return ok({ folder });
  if (environment.ENCODER_DIR)
    return refuse("invalid", "encoder_missing", `ENCODER_DIR has no ${listOf(missing, "or")}.`);
  return download({ ...sourceOf(environment), folder }, onProgress);
}

export function sourceOf({ ENCODER_MODEL }: EncoderChoice): Omit<Download, "folder"> {
  const [repository, revision = "main"] = ENCODER_MODEL
    ? ENCODER_MODEL.split("@")
    : [ENCODER.repository, ENCODER.revision];
  const baseUrl = `https://huggingface.co/${repository}/resolve/${revision}`;
  return ENCODER_MODEL
    ? { baseUrl, files: ENCODER_FILES.map(({ path }) => ({ path })), limits: NAMED_LIMITS }
    : { baseUrl, files: ENCODER_FILES, limits: LIMITS };
}

/** A file appears in the folder only once it is whole and matches its checksum, if it has one. */
export async function download(
  { baseUrl, files, folder, limits }: Download,
  onProgress: (progress: DownloadProgress) => void,
): Promise<Result<{ folder: string }, "download_failed">> {
  const stop = new AbortController();
  const giveUpAfter = (ms: number, why: string): NodeJS.Timeout => setTimeout(() => stop.abort(new Error(why)), ms);
  const overall = giveUpAfter(limits.totalMs, "it took too long");
  const silence = giveUpAfter(limits.silenceMs, "the hub stopped answering");
  const totalBytes = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
  let receivedBytes = 0;
  try {
    await followProxy();
    for (const file of files) {
      const bytes = await fetchFile(`${baseUrl}/${file.path}`, file, stop.signal, (count) => {
        silence.refresh();
        receivedBytes += count;
        onProgress({ receivedBytes, totalBytes });
      });
      await writeWhole(path.join(folder, file.path), bytes);
    }
    return ok({ folder });
  } catch (error) {
    const why = error instanceof Error && !(error instanceof TypeError) ? error.message : "the hub cannot be reached";
    return refuse("unavailable", "download_failed", `The sentence encoder could not be downloaded: ${why}.`);
  } finally {
    clearTimeout(overall);
    clearTimeout(silence);
    stop.abort();
  }
}

async function fetchFile(
  url: string,
  file: HubFile,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Buffer> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
  // As a proxy's sign-in page would be.
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`${file.path} came as a web page`);
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= (file.bytes ?? LARGEST_FILE_BYTES); ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
    onBytes(value.length);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > LARGEST_FILE_BYTES) throw new Error(`${file.path} is over ${LARGEST_FILE_BYTES / 1e6} MB`);
  if (file.sha256 && createHash("sha256").update(bytes).digest("hex") !== file.sha256)
    throw new Error(`${file.path} fails its checksum`);
  return bytes;
}
