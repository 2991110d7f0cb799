import { createHash } from "node:crypto";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveLocally } from "@/lib/testing/local-server";
import { type DownloadProgress, download } from "./download";
import { cached } from "./user-cache";

const files = [{ path: "model.onnx", bytes: 7, sha256: createHash("sha256").update("weights").digest("hex") }];

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), "throughline-models-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function downloadFrom(answer: () => Promise<Response | null>, silenceMs = 60_000, wanted = files) {
  const [hub, folder] = await Promise.all([serveLocally(answer), emptyFolder()]);
  onTestFinished(hub.close);
  const progress: DownloadProgress[] = [];
  const limits = { totalMs: 60_000, silenceMs };
  const result = await download({ baseUrl: hub.url, files: wanted, folder, limits }, (step) => progress.push(step));
  return { result, folder, progress };
}

test("a download reports its progress and keeps the file", async () => {
  const { folder, progress } = await downloadFrom(async () => new Response("weights"));
  expect(await readFile(join(folder, "model.onnx"), "utf8")).toBe("weights");
  expect(progress.at(-1)).toEqual({ receivedBytes: 7, totalBytes: 7 });
});

test("a file with no checksum is kept, unless it is a web page", async () => {
  const from = (type) =>
    downloadFrom(async () => new Response("any", { headers: { "content-type": type } }), undefined, [
      { path: "model.onnx" },
    ]);
  expect(await readdir((await from("application/octet-stream")).folder)).toEqual(["model.onnx"]);
  expect((await from("text/html; charset=utf-8")).result.message).toContain("model.onnx came as a web page");
});

test.each([
  ["the hub answered 403", async () => new Response("", { status: 403 }), undefined],
  ["model.onnx fails its checksum", async () => new Response("<html>"), undefined],
  ["the hub cannot be reached", async () => null, undefined],
  ["the hub stopped answering", () => new Promise<null>(() => {}), 50],
])("when %s, it says so and keeps nothing", async (why, answer, silenceMs) => {
  const { result, folder } = await downloadFrom(answer, silenceMs);
  expect(result).toMatchObject({ ok: false, message: `The sentence encoder could not be downloaded: ${why}.` });
  expect(await readdir(folder)).toEqual([]);
});

test("cached weights are made once, and again only if their file is damaged", async () => {
  const file = join(await emptyFolder(), "weights.bin");
  let made = 0;
  const load = () => cached(file, async () => Float32Array.of(++made));
  expect(await Promise.all([load(), load()])).toEqual([Float32Array.of(1), Float32Array.of(1)]);
  await writeFile(file, "damaged");
  expect(await load()).toEqual(Float32Array.of(2));
});
