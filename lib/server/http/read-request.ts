import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { z } from "zod";
import type { Contract, Problem } from "@/lib/core/contracts/contract";
import { LIMITS } from "@/lib/core/limits";
import { errorsText } from "@/lib/core/messages/words";
import { faultsIn, PLAIN_WORDS } from "@/lib/core/plain-words";
import { type Ok, ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import { storableJson } from "@/lib/core/text";

type Read<T> = Ok<T> | (Refusal & Pick<Problem, "errors">);

function sizeName(bytes: number): string {
  return bytes >= 2 ** 20 ? `${bytes / 2 ** 20} MB` : `${bytes / 2 ** 10} KB`;
}

function tooLarge(maxBytes: number): Refusal {
  return refuse("too_large", "body_too_large", errorsText("bodyTooLarge", { size: sizeName(maxBytes) }));
}

/** Refuses by Content-Length alone, with nothing read. */
export function declaredTooLarge({ upload }: Contract, request: Pick<Request, "headers">): Refusal | null {
  const maxBytes = upload?.maxBytes ?? LIMITS.jsonBodyBytes;
  return Number(request.headers.get("content-length")) > maxBytes ? tooLarge(maxBytes) : null;
}

/** Stops at the limit, whatever Content-Length claims. */
async function readBytes(request: Request, maxBytes: number): Promise<Result<Buffer>> {
  const chunks: Uint8Array[] = [];
  const reader = request.body?.getReader();
  for (let size = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > maxBytes) return tooLarge(maxBytes);
    chunks.push(chunk.value);
  }
  return ok(Buffer.concat(chunks));
}

function check(schema: z.ZodType, value: unknown, part: "body" | "query"): Read<unknown> {
  const parsed = schema.safeParse(value, PLAIN_WORDS);
  if (parsed.success) return ok(parsed.data);
  const errors = faultsIn(parsed.error);
  // For programs, which know fields by their paths. The console shows `errors`.
  const detail = errors
    .map(({ pointer, detail }) => [pointer.slice(2).replaceAll("/", "."), detail].filter(Boolean).join(": "))
    .join("; ");
  return { ...refuse("malformed", `invalid_${part}`, detail), errors };
}

export function readQuery({ query }: Contract, request: Request): Read<unknown> {
  if (!query) return ok(undefined);
  return check(query, storableJson(Object.fromEntries(new URL(request.url).searchParams)), "query");
}

export async function readBody(
  { body, upload, mistakesAreInvalid }: Contract,
  request: Request,
): Promise<Read<unknown>> {
  if (upload) return readBytes(request, upload.maxBytes);
  if (!body) return ok(undefined);
  const bytes = await readBytes(request, LIMITS.jsonBodyBytes);
  if (!bytes.ok) return bytes;
  let json: unknown;
  try {
    json = bytes.value.length === 0 ? {} : storableJson(JSON.parse(new TextDecoder().decode(bytes.value)));
  } catch {
    return refuse("malformed", "invalid_json", "The request body is not valid JSON.");
  }
  const checked = check(body, json, "body");
  return !checked.ok && mistakesAreInvalid ? { ...checked, kind: "invalid" } : checked;
}

export function bearerToken(request: Pick<Request, "headers">): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? null;
}

/** Some proxies add the port. One subscriber is given a whole IPv6 /64, so that counts as one address. */
function subscriberOf(hop: string | null | undefined): string | undefined {
  const host = hop
    ?.trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2")
    .replace(/%.*/, "");
  if (!host || !isIP(host)) return undefined;
  const address = ipaddr.process(host);
  return address.kind() === "ipv4" ? String(address) : `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}

/**
 * The caller's network address. Our own server sets `x-throughline-peer` from the socket; each trusted proxy
 * appends one hop to X-Forwarded-For, and anything further left is the caller's own claim.
 */
export function networkAddress(headers: Headers, trustedProxies: number): string {
  const forwarded = headers.get("x-forwarded-for")?.split(",") ?? [];
  const hop = trustedProxies > 0 ? forwarded.at(-trustedProxies) : undefined;
  return subscriberOf(hop) ?? subscriberOf(headers.get("x-throughline-peer")) ?? "unknown";
}
