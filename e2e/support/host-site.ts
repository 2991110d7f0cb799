import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ops } from "./api";

export type HostSite = { page(lang: string, named?: string): string; close(): Promise<void> };

/** A shop's own site with the widget on it. `named` is the script's `data-locale`. */
export async function startHostSite(): Promise<HostSite> {
  const site = createServer((request, response) => {
    const query = new URL(request.url ?? "", "http://localhost").searchParams;
    const tag = `<script async src="${process.env.E2E_URL}/widget.js" data-locale="${query.get("named")}"></script>`;
    response.writeHead(200, { "content-type": "text/html" });
    response.end(`<!doctype html><html lang="${query.get("lang")}"><title>A shop</title><body>${tag}`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const origin = `http://localhost:${(site.address() as AddressInfo).port}`;
  await ops("PATCH", "/settings/widget", { origins: [origin] });
  return {
    page: (lang, named = "") => `${origin}/?${new URLSearchParams({ lang, named })}`,
    async close() {
      await ops("PATCH", "/settings/widget", { origins: [] });
      site.close();
    },
  };
}
