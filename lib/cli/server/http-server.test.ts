import { once } from "node:events";
import { type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { AT_ONCE, LIMITS } from "@/lib/core/limits";
import { networkAddress } from "@/lib/server/http/read-request";
import type { CapSettings } from "./concurrency";
import { createHttpServer } from "./http-server";

type Mode = CapSettings["RATE_LIMITS"];

async function listen(handle: RequestListener, RATE_LIMITS = "on" as Mode) {
  const server = createHttpServer(handle, { RATE_LIMITS, TRUSTED_PROXIES: 1 });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.each([
  [0, "127.0.0.1"],
  [1, "192.0.2.2"],
])("behind %i trusted proxies, a caller who claims other addresses is seen as %s", async (proxies, seen) => {
  const url = await listen(({ headers }, response) => {
    response.end(networkAddress(new Headers(headers as Record<string, string>), proxies));
  });
  const response = await fetch(url, {
    headers: { "X-Throughline-Peer": "192.0.2.9", "X-Forwarded-For": "192.0.2.1, 192.0.2.2" },
  });
  expect(await response.text()).toBe(seen);
});

test("TRACE is refused before it reaches the app", async () => {
  const url = await listen((_, response) => response.end());
  const [response] = await once(request(url, { method: "TRACE", agent: false }).end(), "response");
  expect(response.resume().statusCode).toBe(405);
});

test.each(["/api/v1/ops/orders/%ff", "/track/%E0%A4%A", "/console/traces/%", "/api/v1/product-photos/%ed%a0%80"])(
  "%s is refused as malformed",
  async (path) => {
    const response = await fetch((await listen((_, answer) => answer.end())) + path);
    expect([response.status, (await response.json()).code]).toEqual([400, "invalid_path"]);
  },
);

/** Sends only a request's head, to an app that answers 200 and keeps every response open. */
async function openHolding(mode?: Mode) {
  const url = await listen((_, response) => response.flushHeaders(), mode);
  return async (path: string, token: string, address: string, more: Record<string, string | number>) => {
    const headers = { authorization: `Bearer ${token}`, "x-forwarded-for": address, ...more };
    const sent = request(url + path, { method: "accept" in more ? "GET" : "POST", headers, agent: false });
    sent.on("error", () => {}).flushHeaders();
    const [{ statusCode }] = await once(sent, "response");
    return { status: statusCode, close: () => sent.destroy() };
  };
}

const EVENTS = "/api/v1/conversations/conv_1/events";
const PHOTOS = "/api/v1/conversations/conv_1/attachments";
const STREAM = { accept: "text/event-stream" };

test("streams are capped for a token and for an address, and a closed one makes room", async () => {
  const open = await openHolding();
  const { token, address } = AT_ONCE.streams;
  const first = await Promise.all(Array.from({ length: token }, () => open(EVENTS, "one", "2001:db8::1", STREAM)));
  expect(new Set(first.map(({ status }) => status))).toEqual(new Set([200]));
  expect((await open(EVENTS, "one", "192.0.2.1", STREAM)).status).toBe(429);
  first[0].close();
  await expect.poll(async () => (await open(EVENTS, "one", "2001:db8::1", STREAM)).status).toBe(200);

  const more = Array.from({ length: address }, (_, at) => open(EVENTS, `token${at}`, `2001:db8::${at}`, STREAM));
  expect((await Promise.all(more)).filter(({ status }) => status === 429)).toHaveLength(token);
  expect((await open(EVENTS, "two", "192.0.2.1", STREAM)).status).toBe(200);
  expect((await open("/api/v1/ops/live", "key", "2001:db8::1", STREAM)).status).toBe(200);
});

test("uploads are capped by their size before a byte of them is read", async () => {
  const open = await openHolding();
  const photo = { "content-length": LIMITS.attachmentBytes };
  const status = async (...call: Parameters<typeof open>) => (await open(...call)).status;

  expect(await status(PHOTOS, "one", "192.0.2.1", photo)).toBe(200);
  expect(await status(PHOTOS, "one", "192.0.2.1", { "transfer-encoding": "chunked" })).toBe(200);
  expect(await status(PHOTOS, "one", "192.0.2.1", photo)).toBe(429);
  expect(await status(PHOTOS, "two", "192.0.2.1", photo)).toBe(200);
  expect(await status(PHOTOS, "three", "192.0.2.1", photo)).toBe(429);
  const others = Array.from({ length: 10 }, (_, at) => status(PHOTOS, `token${at}`, `198.51.100.${at}`, photo));
  expect((await Promise.all(others)).filter((each) => each === 503)).toHaveLength(1);
  expect(await status("/api/webhooks/stripe", "", "192.0.2.1", { "content-length": 100_000 })).toBe(200);
  expect(await status("/api/v1/conversations/conv_1/messages", "one", "192.0.2.1", photo)).toBe(413);
  expect(await status("/console", "one", "192.0.2.1", photo)).toBe(413);
});

test("a sender who is refused can finish sending", async () => {
  const url = await listen((_, response) => response.end());
  const sent = request(`${url}/api/v1/conversations`, { method: "POST", agent: false }).end(Buffer.alloc(500_000));
  const [[response]] = await Promise.all([once(sent, "response"), once(sent, "finish")]);
  expect(response.resume().statusCode).toBe(413);
});

test.each(["count", "off"] as const)("RATE_LIMITS=%s refuses no stream and no upload", async (mode) => {
  const open = await openHolding(mode);
  const photo = { "content-length": LIMITS.attachmentBytes };
  const photos = Array.from({ length: 4 }, () => open(PHOTOS, "one", "192.0.2.1", photo));
  const streams = Array.from({ length: AT_ONCE.streams.token + 1 }, () => open(EVENTS, "one", "192.0.2.1", STREAM));
  expect(new Set((await Promise.all([...streams, ...photos])).map(({ status }) => status))).toEqual(new Set([200]));
});
