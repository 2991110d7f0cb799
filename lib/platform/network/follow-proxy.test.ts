import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TLSSocket } from "node:tls";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { callGraph } from "@/lib/channels/whatsapp/graph";
import { stripeOf } from "@/lib/commerce/payments/stripe/client";
import { download } from "@/lib/platform/models/download";
import { askModel } from "@/lib/platform/models/language-model";
import { flushSpans, inSpan } from "@/lib/platform/telemetry/spans";
import { postJson } from "@/lib/support/notifications/post";
import { openSharedApp } from "@/lib/testing/app";
import { makeCertificate } from "@/lib/testing/certificate";
import { StaffBrowser } from "@/lib/testing/staff-browser";
import { proxyFor } from "./proxy-choice";

const folder = mkdtempSync(join(tmpdir(), "throughline-proxy-"));
const { key, cert } = makeCertificate(folder, "service");

let served: { path?: string; host?: string; servername?: unknown }[] = [];
const service = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
  served.push({ path: request.url, host: request.headers.host, servername: (request.socket as TLSSocket).servername });
  request.resume();
  response.writeHead(200, { connection: "close", "content-type": "application/json" }).end("{}");
});
await once(service.listen(0, "127.0.0.1"), "listening");
const { port } = service.address() as AddressInfo;
const SERVICE = `https://localhost:${port}`;

/** Whatever it is asked for, it leads only to the service above. */
let tunnels: string[] = [];
const proxy = createServer().on("connect", ({ url = "", headers }, client) => {
  client.on("error", () => {});
  if (headers["proxy-authorization"] !== `Basic ${btoa("shop:p@ss")}`) return client.end("HTTP/1.1 407 Who?\r\n\r\n");
  tunnels.push(url);
  client.write("HTTP/1.1 200 OK\r\n\r\n");
  client.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(client);
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const PROXY = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

function setProxy() {
  for (const name of ["https_proxy", "no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HTTPS_PROXY", `http://shop:p%40ss@${PROXY}`);
  // An authority cannot be added to a running process.
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  [served, tunnels] = [[], []];
}
setProxy();
beforeEach(setProxy);
afterAll(() => {
  vi.unstubAllEnvs();
  for (const server of [service, proxy]) server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const app = await openSharedApp({
  env: {
    ...{ STRIPE_SECRET_KEY: "sk_test", STRIPE_WEBHOOK_SECRET: "whsec", STRIPE_API_URL: SERVICE },
    ...{ WHATSAPP_APP_SECRET: "a", WHATSAPP_VERIFY_TOKEN: "b", WHATSAPP_ACCESS_TOKEN: "c" },
    ...{ WHATSAPP_PHONE_NUMBER_ID: "1", WHATSAPP_API_URL: SERVICE },
    ...{ MODEL_PROVIDER: "openai-compatible", MODEL_NAME: "small", MODEL_API_URL: SERVICE },
    ...{ OIDC_ISSUER: SERVICE, OIDC_CLIENT_ID: "console", OIDC_CLIENT_SECRET: "secret" },
  },
});
const withEnv = (env: object) => ({ ...app, env: { ...app.env, ...env } });

test.each([
  ["/v1/balance", () => stripeOf(app).balance.retrieve()],
  ["/1/messages", () => callGraph(app, "1/messages", z.object({}), {})],
  [
    "/chat/completions",
    () =>
      askModel(app, { purpose: "reading" }, { system: "", prompt: "hello", schema: z.object({}), timeoutMs: 30_000 }),
  ],
  ["/.well-known/openid-configuration", () => new StaffBrowser(app).post("signin/oidc")],
  [
    "/model.onnx",
    () => {
      const files = [{ path: "model.onnx", bytes: 2, sha256: createHash("sha256").update("{}").digest("hex") }];
      return download({ baseUrl: SERVICE, files, folder, limits: { totalMs: 30_000, silenceMs: 30_000 } }, () => {});
    },
  ],
  [
    "/v1/traces",
    async () => {
      const tracing = await app.replica({ OTEL_EXPORTER_OTLP_ENDPOINT: SERVICE });
      await inSpan(tracing, "work", {}, async () => {});
      await flushSpans(tracing);
    },
  ],
])("the call to %s goes through HTTPS_PROXY", async (path, call) => {
  await call();
  expect(served.map((each) => each.path)).toEqual([path]);
  expect(tunnels).toEqual([`localhost:${port}`]);
});

test("a host in NO_PROXY is reached directly", async () => {
  vi.stubEnv("NO_PROXY", "localhost");
  await new StaffBrowser(app).post("signin/oidc");
  await postJson(withEnv({ WEBHOOK_PRIVATE_ADDRESSES: ["127.0.0.1", "::1"] }), `${SERVICE}/hook`, "{}");
  expect([served.length, tunnels]).toEqual([2, []]);
});

test("a private address is refused before the proxy hears of it, and a listed one is tunnelled to as checked", async () => {
  for (const host of ["localhost", "127.0.0.1", "[::ffff:127.0.0.1]"])
    expect(await postJson(app, `https://${host}:${port}/hook`, "{}")).toMatchObject({ outcome: "failed" });
  expect(tunnels).toEqual([]);

  const listed = withEnv({ WEBHOOK_PRIVATE_ADDRESSES: ["127.0.0.0/8"] });
  expect(await postJson(listed, `${SERVICE}/hook`, "{}")).toMatchObject({ status: 200 });
  expect(served).toEqual([{ path: "/hook", host: `localhost:${port}`, servername: "localhost" }]);
  await postJson(withEnv({ WEBHOOK_PROXY_HOSTS: ["localhost"] }), `${SERVICE}/hook`, "{}");
  expect(tunnels).toEqual([`127.0.0.1:${port}`, `localhost:${port}`]);

  vi.stubEnv("HTTPS_PROXY", PROXY);
  expect(await postJson(listed, `${SERVICE}/hook`, "{}")).toEqual({
    outcome: "retry",
    reason: "The proxy answered 407",
  });
});

test.each([
  ["https://api.example.com", "", true],
  ["https://api.example.com", "*", false],
  ["https://api.example.com", "other.test, Example.com", false],
  ["https://example.com", ".example.com", false],
  ["https://api.example.com", "*.example.com", false],
  ["https://notexample.com", "example.com", true],
  ["https://example.com", "example.com:443", false],
  ["https://example.com", "example.com:8443", true],
  ["https://192.0.2.7", "example.com,192.0.2.0/24", false],
  ["https://192.0.2.7", "2.7,2001:db8::/32", true],
  ["https://[2001:db8::1]", "2001:db8::1", false],
  ["http://example.com", "", true],
  ["http://127.0.0.1:11434", "", false],
])("%s with no_proxy=%j is proxied: %s", (url, no_proxy, isProxied) => {
  const chosen = proxyFor(new URL(url), { https_proxy: "proxy:3128", HTTP_PROXY: "proxy:3128", no_proxy });
  expect(chosen).toBe(isProxied ? "http://proxy:3128" : undefined);
});
