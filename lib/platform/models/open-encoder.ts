import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import {
  DIMENSIONS,
  ENCODER_FILES,
  type EncoderChoice,
  encoderFolder,
  encoderLanguages,
  missingEncoderFiles,
} from "./encoder-files";
import { type Embed, startEncoderThread } from "./encoder-thread";

/** `version` is a hash of the model's files, with any languages named for it: vectors from different versions cannot be compared. */
export type Encoder = { version: string; embed(text: string): Promise<Float32Array>; embedTogether: Embed };

const opened = new Map<string, Promise<Result<Encoder>>>();

/** One thread for each folder, however many callers. It never downloads: see `ensureEncoder`. */
export async function openEncoder(choice: EncoderChoice): Promise<Result<Encoder>> {
  if (choice.ENCODER === "off") return refuse("unavailable", "encoder_off", "ENCODER is off.");
  const folder = encoderFolder(choice);
  if (missingEncoderFiles(folder).length > 0) {
    const why = choice.ENCODER_DIR ? "is not in ENCODER_DIR" : "has not been downloaded";
    return refuse("unavailable", "encoder_missing", `The sentence encoder ${why}.`);
  }
  const opening = opened.get(folder) ?? start(folder);
  opened.set(folder, opening);
  const encoder = await opening;
  // Nothing is encoded in a language that it does not know, so with other languages the stored vectors are out of date.
  return encoder.ok && choice.ENCODER_LANGUAGES
    ? ok({ ...encoder.value, version: [encoder.value.version, ...encoderLanguages(choice).sort()].join("-") })
    : encoder;
}

async function start(folder: string): Promise<Result<Encoder>> {
  try {
    const embedTogether = startEncoderThread(folder);
    const embed = async (text: string): Promise<Float32Array> => present((await embedTogether([text]))[0], "a vector");
    const [version, { length }] = await Promise.all([versionOf(folder), embed("hello")]);
    if (length !== DIMENSIONS) throw new Error(`its vectors have ${length} dimensions, and must have ${DIMENSIONS}.`);
    return ok({ version, embed, embedTogether });
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    return refuse("unavailable", "encoder_broken", `The sentence encoder could not be loaded: ${why}`);
  }
}

async function versionOf(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const file of ENCODER_FILES) hash.update(await readFile(path.join(folder, file.path)));
  return hash.digest("hex").slice(0, 12);
}
