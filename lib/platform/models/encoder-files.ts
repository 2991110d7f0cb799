import { existsSync } from "node:fs";
import path from "node:path";
import { ENGLISH } from "@/lib/core/languages/speech";
import { USER_CACHE } from "./user-cache";

/** all-MiniLM-L6-v2 (Apache-2.0), quantised to eight bits, at one fixed revision. */
export const ENCODER = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  weights: {
    path: "onnx/model_quantized.onnx",
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
  tokenizer: {
    path: "tokenizer.json",
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
} as const;

export const ENCODER_FILES = [ENCODER.tokenizer, ENCODER.weights];

/** Stored vectors have this many, so an encoder must give as many. */
export const DIMENSIONS = 384;

const VARIABLES = ["ENCODER", "ENCODER_DIR", "ENCODER_MODEL", "ENCODER_LANGUAGES"] as const;

export type EncoderChoice = { [Name in (typeof VARIABLES)[number]]?: string };

/** To hand on to another process. An empty one counts as unset there. */
export function encoderVariables(from: EncoderChoice | NodeJS.ProcessEnv): Required<EncoderChoice> {
  return Object.fromEntries(VARIABLES.map((name) => [name, from[name] ?? ""])) as Required<EncoderChoice>;
}

/** The codes of the languages whose meaning it knows. */
export function encoderLanguages({ ENCODER_LANGUAGES }: EncoderChoice): string[] {
  return ENCODER_LANGUAGES ? ENCODER_LANGUAGES.split(",").map((code) => code.trim()) : [ENGLISH.code];
}

export function encoderFolder({ ENCODER_DIR, ENCODER_MODEL }: EncoderChoice): string {
  if (ENCODER_DIR) return path.resolve(ENCODER_DIR);
  const name = ENCODER_MODEL ? ENCODER_MODEL.replace("/", "--") : ENCODER.revision.slice(0, 12);
  return path.join(USER_CACHE, `encoder-${name}`);
}

export function missingEncoderFiles(folder: string): string[] {
  return ENCODER_FILES.map((file) => file.path).filter((file) => !existsSync(path.join(folder, file)));
}
