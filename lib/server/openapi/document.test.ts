import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { breakingChanges } from "@/lib/testing/breaking-changes";
import { fetchRoute, http, ROUTE_FILES } from "@/lib/testing/http";
import { serveLocally } from "@/lib/testing/local-server";
import { openSharedShop } from "@/lib/testing/shop";
import { CONTRACTS } from "./document";

const { app, admin } = await openSharedShop({ products: [] });
const published = JSON.parse(readFileSync("docs/openapi.json", "utf8"));

test("the document has every route, under its own method and address, and no other", async () => {
  const routes = [];
  for (const [path, load] of Object.entries(ROUTE_FILES)) {
    for (const [method, { contract }] of Object.entries(await load())) {
      expect(contract, `${method} ${path}`).toMatchObject({ method, path });
      routes.push(`${method} ${path}`);
    }
  }
  expect([...CONTRACTS.values()].map(({ method, path }) => `${method} ${path}`).sort()).toEqual(routes.sort());
});

test("nothing in the published document has been removed or changed", async () => {
  const served = (await http(app, "GET", "/api/v1/openapi.json")).json;
  expect(breakingChanges(published, served), "To publish a change on purpose, run `npm run openapi`").toEqual([]);
});

const release = ({ paths }) => paths["/api/v1/ops/cases/{id}/release"].post;
const reason = (document) => release(document).requestBody.content["application/json"].schema;

test.each([
  ["a removed route", 1, ({ paths }) => delete paths["/api/health"]],
  ["a removed field", 1, ({ components }) => delete components.schemas.Event.properties.text],
  ["a removed surface", 1, ({ components }) => components.schemas.Surface.oneOf.pop()],
  [
    "a changed type",
    1,
    ({ components }) => Object.assign(components.schemas.Event.properties.position, { type: "string" }),
  ],
  ["a newly required field", 1, (document) => reason(document).required.push("ticket")],
  ["a new demand on a field", 1, (document) => Object.assign(reason(document).properties.reason, { format: "uri" })],
  ["a new required parameter", 1, (document) => release(document).parameters.push({ name: "why", required: true })],
  ["a new optional field", 0, (document) => Object.assign(reason(document).properties, { format: { type: "string" } })],
  ["new words", 0, (document) => Object.assign(release(document), { summary: "Let go" })],
])("%s counts as %i breaking changes", (_, count, change) => {
  const changed = structuredClone(published);
  change(changed);
  expect(breakingChanges(published, changed)).toHaveLength(count);
});

test("the examples in docs/api.md print what the page says they do", async () => {
  const server = await serveLocally(async (request) => {
    const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
    return fetchRoute(app, request.method, request.url, { body, headers: Object.fromEntries(request.headers) });
  });
  onTestFinished(server.close);
  const page = readFileSync("docs/api.md", "utf8");
  const blocks = (language: string) =>
    [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);
  const env = { PATH: process.env.PATH, SHOP: server.url, KEY: admin.key };
  const { stdout, stderr } = await promisify(execFile)("bash", ["--norc", "-c", blocks("sh").join("")], { env });
  expect({ stdout, stderr }).toEqual({ stdout: blocks("text").join(""), stderr: "" });
});
