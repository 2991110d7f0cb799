import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { resolveSettings } from "./settings";

test("with no settings it is a sample shop on the loopback address", () => {
  expect(resolveSettings({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    dataDir: resolve(".data"),
    env: { PUBLIC_URL: "http://127.0.0.1:3000", SAMPLE_DATA: "1" },
  });
});

test("an operator's own database gets sample data only when asked", () => {
  const DATABASE_URL = "postgres://shop@db.example/shop";
  expect(resolveSettings({ DATABASE_URL }).env.SAMPLE_DATA).toBe("0");
  expect(resolveSettings({ DATABASE_URL, SAMPLE_DATA: "1" }).env.SAMPLE_DATA).toBe("1");
});

test.each([
  [{ HOST: "0.0.0.0", PORT: "8080" }, "http://127.0.0.1:8080"],
  [{ HOST: "::1" }, "http://[::1]:3000"],
  [{ PUBLIC_URL: "https://shop.example/" }, "https://shop.example"],
])("%o is reached at %s", (given, url) => {
  expect(resolveSettings(given).env.PUBLIC_URL).toBe(url);
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["HOST", "localhost:3000"],
  ["PUBLIC_URL", "shop.example"],
  ["DATABASE_URL", "postgres://shop:hunter#2@db.example/shop"],
  ["DATABASE_URL", "mysql://db.example/shop"],
  ["APP_SECRET", "hunter2"],
  ["RATE_LIMITS", "no"],
])("%s=%s gets one sentence that names it and does not repeat the value", (name, value) => {
  expect(() => resolveSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter)[^\\n]+\\.$`));
});

test("every variable that the server reads is in the manual and in .env.example", () => {
  const schema = readFileSync("lib/platform/settings/environment.ts", "utf8");
  const names = [...schema.matchAll(/^ {2}([A-Z][A-Z_]+):/gm)].map(([, name]) => name!);
  expect(names).toContain("DATABASE_URL");
  for (const file of ["docs/configuration.md", ".env.example"]) {
    const text = readFileSync(file, "utf8");
    expect(
      names.filter((name) => !new RegExp(`\\b${name}\\b`).test(text)),
      `missing from ${file}`,
    ).toEqual([]);
  }
});
