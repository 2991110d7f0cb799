// The encoder's thread. Node loads this file by its path, outside any bundle, so it is JavaScript.
import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";

/** @type {{ weightsPath: string; tokenizerPath: string; maxTokens: number }} */
const { weightsPath, tokenizerPath, maxTokens } = workerData;

env.wasm.numThreads = 1;
const tokenizer = new Tokenizer(JSON.parse(await readFile(tokenizerPath, "utf8")), {});
const session = await InferenceSession.create(await readFile(weightsPath));

/**
 * For each text, the mean of its tokens' states, at unit length. The quantised model scales its activations by batch,
 * so a text's vector depends a little on those that it is sent with.
 * @param {string[]} texts
 * @returns {Promise<Float32Array[]>}
 */
async function embed(texts) {
  const rows = texts.map((text) => {
    const all = tokenizer.encode(text).ids;
    return all.length > maxTokens ? [...all.slice(0, maxTokens - 1), ...all.slice(-1)] : all;
  });
  const longest = Math.max(...rows.map((ids) => ids.length));
  /** @param {(id: number) => number} valueAt */
  const padded = (valueAt) => {
    const values = new BigInt64Array(rows.length * longest);
    for (const [row, ids] of rows.entries())
      values.set(
        ids.map((id) => BigInt(valueAt(id))),
        row * longest,
      );
    return new Tensor("int64", values, [rows.length, longest]);
  };
  const inputs = { input_ids: padded((id) => id), attention_mask: padded(() => 1), token_type_ids: padded(() => 0) };
  // Some models take no token types, and exporters differ in what they call the states, which come first.
  const outputs = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, inputs[name]])));
  const states = outputs[session.outputNames[0]];
  if (states.dims.length !== 3) throw new Error("its first output is not a state for each token");
  const width = states.dims[2];
  return rows.map((ids, row) => {
    const data = states.data.subarray(row * longest * width, (row * longest + ids.length) * width);
    const sum = new Float32Array(width);
    for (let at = 0; at < data.length; at++) sum[at % width] += data[at];
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  });
}

// Answers leave in the order in which the texts came, which is how the other side matches them.
let previous = Promise.resolve();
parentPort.on("message", (texts) => {
  previous = previous.then(async () => parentPort.postMessage(await embed(texts)));
});
