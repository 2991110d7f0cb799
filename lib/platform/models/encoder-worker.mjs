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
 * The mean of the tokens' states, at unit length. One text at a time: the quantised model scales its activations
 * by batch, so a text's vector would otherwise depend on its neighbours.
 * @param {string} text
 * @returns {Promise<Float32Array>}
 */
async function embed(text) {
  const all = tokenizer.encode(text).ids;
  const ids = all.length > maxTokens ? [...all.slice(0, maxTokens - 1), ...all.slice(-1)] : all;
  const shape = [1, ids.length];
  const { last_hidden_state: states } = await session.run({
    input_ids: new Tensor("int64", BigInt64Array.from(ids, BigInt), shape),
    attention_mask: new Tensor("int64", new BigInt64Array(ids.length).fill(1n), shape),
    token_type_ids: new Tensor("int64", new BigInt64Array(ids.length), shape),
  });
  const { data } = states;
  const sum = new Float32Array(states.dims[2]);
  for (let at = 0; at < data.length; at++) sum[at % sum.length] += data[at];
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

// Answers leave in the order in which the texts came, which is how the other side matches them.
let previous = Promise.resolve();
parentPort.on("message", (text) => {
  previous = previous.then(async () => parentPort.postMessage(await embed(text)));
});
