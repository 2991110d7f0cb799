import { yieldToEventLoop } from "@/lib/platform/pace";
import { streamOf } from "@/lib/platform/stream-of";

const isList = (value: unknown): value is Iterable<unknown> | AsyncIterable<unknown> =>
  Array.isArray(value) || (typeof value === "object" && value !== null && Symbol.asyncIterator in value);

const indented = (value: unknown, indent: string): string =>
  JSON.stringify(value ?? null, null, 2).replaceAll("\n", `\n${indent}`);

async function* pieces(sections: object): AsyncGenerator<Buffer> {
  let before = "{";
  for (const [name, section] of Object.entries(sections)) {
    yield Buffer.from(`${before}\n  ${JSON.stringify(name)}: ${isList(section) ? "[" : indented(section, "  ")}`);
    before = ",";
    if (!isList(section)) continue;
    let separator = "";
    for await (const item of section) {
      await yieldToEventLoop();
      yield Buffer.from(`${separator}\n    ${indented(item, "    ")}`);
      separator = ",";
    }
    yield Buffer.from(separator ? "\n  ]" : "]");
  }
  yield Buffer.from(before === "{" ? "{}" : "\n}");
}

/**
 * An object whose lists are sent an item at a time. One that is an async iterable is read only as fast as it is sent.
 * `fileName` must be made of our own ids.
 */
export function jsonDownload(fileName: string, sections: object): Response {
  return new Response(streamOf(pieces(sections)), {
    headers: { "content-type": "application/json", "content-disposition": `attachment; filename="${fileName}"` },
  });
}
