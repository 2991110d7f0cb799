// The parser's thread. Node loads this file by its path, outside any bundle, so it is JavaScript.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";

/** As in train.py. */
const PIECES_A_WORD = 4;
const MARK_BITS = 10;

const read = (/** @type {string} */ name) => readFile(join(workerData, name));
env.wasm.numThreads = 1;
const tokenizer = new Tokenizer(JSON.parse(String(await read("tokenizer.json"))), {});
const session = await InferenceSession.create(gunzipSync(await read("parser.onnx.gz")));
const [first, last] = tokenizer.encode("").ids;
const unknown = tokenizer.token_to_id("[UNK]");

/** @param {Float32Array} scores */
function chancesOf(scores) {
  const most = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - most));
  const sum = raised.reduce((total, each) => total + each, 0);
  return raised.map((each) => each / sum);
}

/**
 * A word's tags are those of its first piece.
 * @param {import("./input").ParserInput} input
 * @returns {Promise<import("./tag").Chances[]>}
 */
async function tag({ words, marks }) {
  const [pieces, bits, starts] = [[first], [0], /** @type {number[]} */ ([])];
  for (const [at, word] of words.entries()) {
    const own = tokenizer.encode(word, { add_special_tokens: false }).ids.slice(0, PIECES_A_WORD);
    starts.push(pieces.length);
    for (const piece of own.length > 0 ? own : [unknown]) {
      pieces.push(piece);
      bits.push(marks[at]);
    }
  }
  pieces.push(last);
  const flags = [...bits, 0].flatMap((each) => Array.from({ length: MARK_BITS }, (_, bit) => (each >> bit) & 1));
  const { begins, labels, roles } = await session.run({
    pieces: new Tensor("int64", BigInt64Array.from(pieces, BigInt), [1, pieces.length]),
    marks: new Tensor("float32", Float32Array.from(flags), [1, pieces.length, MARK_BITS]),
  });
  return starts.map((at) => {
    const [begin, label, role] = [begins, labels, roles].map(({ data, dims }) =>
      chancesOf(data.slice(at * dims[2], (at + 1) * dims[2])),
    );
    return { begins: begin[1], labels: label, roles: role };
  });
}

// Answers leave in the order in which the messages came, which is how the other side matches them.
let previous = Promise.resolve();
parentPort.on("message", (input) => {
  previous = previous.then(async () => parentPort.postMessage(await tag(input)));
});
