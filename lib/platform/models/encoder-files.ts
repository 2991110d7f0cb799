import { existsSync } from "node:fs";
import path from "node:path";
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

export type EncoderChoice = { ENCODER?: string; ENCODER_DIR?: string };

export function encoderFolder({ ENCODER_DIR }: EncoderChoice): string {
  return ENCODER_DIR ? path.resolve(ENCODER_DIR) : path.join(USER_CACHE, `encoder-${ENCODER.revision.slice(0, 12)}`);
}

export function missingEncoderFiles(folder: string): string[] {
  return ENCODER_FILES.map((file) => file.path).filter((file) => !existsSync(path.join(folder, file)));
}
