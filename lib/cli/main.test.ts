import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { commands, failing, startFakeModel } from "@/lib/testing/fake-model";
import { version } from "@/package.json";
import { main } from "./main";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function cli(...args: string[]) {
  const lines: unknown[] = [];
  for (const stream of ["log", "error"] as const)
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  const code = await main(args, { isCheckout: false });
  return { code, said: lines.join("\n") };
}

test("an installed package lists its commands, and not those that need the sources", async () => {
  const { code, said } = await cli("--help");
  expect(code).toBe(0);
  for (const name of [
    "start",
    "worker",
    "migrate",
    "import FILE",
    "staff add",
    "staff reset",
    "backup",
    "restore",
    "doctor",
  ]) {
    expect(said).toContain(`  ${name} `);
  }
  expect(said).not.toContain("  dev ");
  expect((await cli("staff", "add", "--help")).said).toContain("--role ROLE");
  expect(await cli("--version")).toEqual({ code: 0, said: version });
});

test.each([
  ["serve", /^There is no command "serve"/],
  ["backup", /^Usage: throughline backup FOLDER$/],
  ["start --port 80", /^There is no option --port/],
  ["staff add a@example.com --role", /^--role needs a value/],
  ["staff add a@example.com --role owner", /^--role must be agent, ops or admin/],
  ["import no-such-file.csv", /no-such-file.csv/],
  ["restore no-such-folder", /is not a backup/],
])("`throughline %s` is refused in one line", async (line, sentence) => {
  const { code, said } = await cli(...line.split(" "));
  expect(code).toBe(1);
  expect(said).toMatch(sentence);
  expect(said).not.toContain("\n");
});

test("a busy port is reported before anything is created", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address() as AddressInfo;
  const dataDir = join(tmpdir(), `throughline-never-made-${port}`);
  vi.stubEnv("HOST", "127.0.0.1");
  vi.stubEnv("PORT", String(port));
  vi.stubEnv("DATA_DIR", dataDir);
  expect(await cli()).toEqual({
    code: 1,
    said: `Port ${port} is already in use: stop what is using it, or set PORT to another.`,
  });
  expect(existsSync(dataDir)).toBe(false);
});

test("doctor makes one call to the language model, and passes on why it was refused", async () => {
  const model = await startFakeModel();
  onTestFinished(model.close);
  const variables = {
    ...model.env("openai-compatible"),
    DATABASE_URL: "",
    DATA_DIR: join(tmpdir(), "throughline-never-made"),
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  model.willAnswer(commands(["view_cart"]));
  expect((await cli("doctor")).said).toMatch(/Model +a-small-model answered in \d+ ms, with 321 \+ 17 tokens$/m);
  expect(model.calls).toHaveLength(1);
  model.willAnswer(failing(401, "Incorrect API key."));
  expect((await cli("doctor")).said).toMatch(/Model +Warning: .*refused the request\. Incorrect API key/);
});
