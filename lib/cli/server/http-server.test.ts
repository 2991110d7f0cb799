import { once } from "node:events";
import { type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { networkAddress } from "@/lib/server/http/read-request";
import { createHttpServer } from "./http-server";

async function listen(handle: RequestListener) {
  const server = createHttpServer(handle);
  onTestFinished(() => void server.close());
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
