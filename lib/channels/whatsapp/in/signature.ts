import { createHmac } from "node:crypto";
import { sameSecret } from "@/lib/platform/secrets";

/** Over the bytes as they came: WhatsApp escapes characters that a parser would not write back the same way. */
export function isSigned(appSecret: string, body: Uint8Array, header: string | null): boolean {
  return sameSecret(header ?? "", `sha256=${createHmac("sha256", appSecret).update(body).digest("hex")}`);
}
