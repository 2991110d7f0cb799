import path from "node:path";
import { projectRoot } from "@/lib/platform/project-root";
import { ENCODER } from "./encoder-files";

/** Time grows with length, and what a message or a product is about shows well within this. */
const MAX_TOKENS = 96;
const MAX_CHARACTERS = MAX_TOKENS * 8;

export type Embed = (text: string) => Promise<Float32Array>;

/** The thread keeps the process alive only while it has work. Once it has failed, every call rejects. */
export function startEncoderThread(folder: string): Embed {
  // Not imported: Turbopack rewrites an imported Worker's path into a lookup in its bundle, which lacks this file.
  const threads = process.getBuiltinModule("node:worker_threads");
  const worker = new threads.Worker(path.join(projectRoot, "lib/platform/models/encoder-worker.mjs"), {
    execArgv: [],
    workerData: {
      weightsPath: path.join(folder, ENCODER.weights.path),
      tokenizerPath: path.join(folder, ENCODER.tokenizer.path),
      maxTokens: MAX_TOKENS,
    },
  });
  const waiting: { resolve(vector: Float32Array): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;

  function fail(error: Error): void {
    failure ??= error;
    for (const caller of waiting.splice(0)) caller.reject(failure);
  }

  worker.on("message", (vector: Float32Array) => {
    waiting.shift()?.resolve(vector);
    if (waiting.length === 0) worker.unref();
  });
  worker.on("error", fail);
  worker.on("exit", () => fail(new Error("The encoder's thread stopped")));

  return (text) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.push({ resolve, reject });
      worker.ref();
      worker.postMessage(text.slice(0, MAX_CHARACTERS));
    });
}
