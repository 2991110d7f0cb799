import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { transformSync } from "esbuild";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { parseAst } from "vitest/node";

const files = ["app", "components", "lib"].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => join(root, name)),
);
const catalogues = files.filter((file) => /\/messages\/(\w+\/)?en\.json$/.test(file));
const sources = new Map(
  files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)).map((file) => [file, readFileSync(file, "utf8")]),
);

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === "object") yield* nodesOf(child);
}

function importsOf(file) {
  return [...sources.get(file).matchAll(/^import (?:(\w+)|\{([^}]+)\}) from "([^"]+)"/gm)].flatMap(
    ([, whole, named, from]) => {
      const path = from.startsWith("@/") ? from.slice(2) : normalize(join(dirname(file), from));
      return (whole ?? named).split(",").map((each) => {
        const [name, local = name] = each.trim().split(" as ");
        return { path, name, local };
      });
    },
  );
}

/** Each file that can translate with this catalogue, and the name by which it does. */
function usersOf(catalogue) {
  const owner = [...sources.keys()].find(
    (file) => sources.get(file).includes("catalog(") && importsOf(file).some(({ path }) => path === catalogue),
  );
  const json = importsOf(owner).find(({ path }) => path === catalogue).local;
  const [, name] = new RegExp(`const (\\w+) = catalog\\("${dirname(catalogue).slice("lib/".length)}", ${json}\\)`).exec(
    sources.get(owner),
  );
  const module = owner.replace(/(\/index)?\.ts$/, "");
  const importers = [...sources.keys()].flatMap((file) =>
    importsOf(file).flatMap((each) => (each.path === module && each.name === name ? [[file, each.local]] : [])),
  );
  return [[owner, name], ...importers];
}

/** The ids that an expression can stand for. */
function idsIn(node, ids) {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap((arm) => idsIn(arm, ids));
  if (node.type === "Literal") return ids.filter((id) => id === node.value);
  if (node.type !== "TemplateLiteral" || !/^[\w.]*\w[\w.]*$/.test(node.quasis.map(({ value }) => value.raw).join("")))
    return [];
  const shape = new RegExp(`^${node.quasis.map(({ value }) => value.raw.replaceAll(".", "\\.")).join("\\w+")}$`);
  return ids.filter((id) => shape.test(id));
}

describe.each(catalogues)("%s", (catalogue) => {
  const messages = JSON.parse(readFileSync(catalogue, "utf8"));
  const ids = Object.keys(messages);
  const compiled = (id) => new IntlMessageFormat(messages[id], "en", undefined, { ignoreTag: true });
  const users = usersOf(catalogue).map(([file, name]) => {
    const { code } = transformSync(sources.get(file), { loader: file.endsWith("x") ? "tsx" : "ts" });
    return { file, name, nodes: [...nodesOf(parseAst(code))] };
  });

  // A message is compiled when it is first used, so a mistake in a rare one would wait for a buyer to find it.
  test("every message is valid ICU, and no apostrophe swallows a value", () => {
    for (const id of ids) {
      expect(() => compiled(id), id).not.toThrow();
      expect(messages[id], id).not.toMatch(/(?<!')'[{}]/);
    }
  });

  test("every message is used", () => {
    const used = new Set(users.flatMap(({ nodes }) => nodes.flatMap((node) => idsIn(node, ids))));
    expect(ids.filter((id) => !used.has(id))).toEqual([]);
  });

  test("every message is given the values that it names", () => {
    const missing = users.flatMap(({ file, name, nodes }) =>
      nodes
        .filter(({ type, callee }) => type === "CallExpression" && callee.name === name)
        .flatMap(({ arguments: [id, values = { properties: [] }] }) => {
          const given = values.properties?.map(({ key }) => key?.name);
          // Values that are spread or passed whole cannot be read from here.
          if (!given || given.includes(undefined)) return [];
          // An id that is put together stands for those of its shape that the file does not spell out.
          const meant =
            id.type === "TemplateLiteral" ? ids.filter((each) => !sources.get(file).includes(`"${each}"`)) : ids;
          return idsIn(id, meant).flatMap((each) =>
            [...nodesOf(compiled(each).getAst())]
              .filter(({ value }) => value !== undefined && !given.includes(value))
              .map(({ value }) => `${file}: ${each} needs ${value}`),
          );
        }),
    );
    expect(missing).toEqual([]);
  });
});
