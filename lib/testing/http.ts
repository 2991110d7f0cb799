/// <reference types="vite/client" />
import type { App } from "@/lib/server/app";
import { withApp } from "@/lib/server/current-app";
import type { Route } from "@/lib/server/http/route";

/** Every route file, by its address with `{name}` for each parameter. */
export const ROUTE_FILES: Record<string, () => Promise<Record<string, Route>>> = Object.fromEntries(
  Object.entries(import.meta.glob<Record<string, Route>>("/app/**/route.ts")).map(([file, load]) => [
    file.replace(/^\/app|\/\([^)]+\)|\/route\.ts$/g, "").replace(/\[(\w+)\]/g, "{$1}"),
    load,
  ]),
);

/** Fixed segments win over parameters, as in Next. */
const PATTERNS = Object.keys(ROUTE_FILES)
  .filter((pattern) => !pattern.includes("["))
  .sort((a, b) => a.split("{").length - b.split("{").length)
  .map((pattern) => ({ pattern, shape: new RegExp(`^${pattern.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) }));

function resolve(pathname: string): { pattern: string; params: Record<string, string> } | undefined {
  const found = PATTERNS.find(({ shape }) => shape.test(pathname));
  const params = Object.entries(found?.shape.exec(pathname)?.groups ?? {});
  const decoded = params.map(([name, value]) => [name, decodeURIComponent(value)]);
  return found && { pattern: found.pattern, params: Object.fromEntries(decoded) };
}

export type RequestOptions = { token?: string; body?: unknown; headers?: Record<string, string>; signal?: AbortSignal };

/** Calls the real route handler, with no server in between. A string or Buffer body is sent as it is. */
export async function fetchRoute(
  app: App,
  method: string,
  address: string,
  { token, body, headers, signal }: RequestOptions = {},
): Promise<Response> {
  const url = new URL(address, app.env.PUBLIC_URL);
  const found = resolve(url.pathname);
  const handler = found && (await ROUTE_FILES[found.pattern]?.())?.[method];
  if (!found || !handler) throw new Error(`No route for ${method} ${url.pathname}`);
  const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
  const request = new Request(url, {
    method,
    signal,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!raw && { "content-type": "application/json" }),
      ...headers,
    },
    body: raw ? (body as BodyInit | undefined) : JSON.stringify(body),
  });
  return withApp(app, () =>
    handler(request, found.pattern.includes("{") ? { params: Promise.resolve(found.params) } : {}),
  );
}

// biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever a route answers.
export type Answer = { status: number; headers: Headers; text: string; json: any };

/** The same, read to the end. A JSON success is checked against the route's own contract. */
export async function http(app: App, method: string, address: string, options?: RequestOptions): Promise<Answer> {
  const response = await fetchRoute(app, method, address, options);
  const text = await response.text();
  const json =
    response.headers.get("content-type")?.includes("json") &&
    !/jsonl|ndjson/.test(response.headers.get("content-type") ?? "")
      ? JSON.parse(text)
      : undefined;
  if (response.ok && json !== undefined) {
    const pattern = resolve(new URL(address, app.env.PUBLIC_URL).pathname)?.pattern ?? "";
    (await ROUTE_FILES[pattern]?.())?.[method]?.contract.response?.parse(json);
  }
  return { status: response.status, headers: response.headers, text, json };
}
