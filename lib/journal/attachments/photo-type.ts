import { PHOTO_TYPES, type PhotoType } from "@/lib/core/contracts/attachments";

/** Each format's opening bytes, in hex. SVG is left out on purpose: it can carry script. */
const SIGNATURES: Record<PhotoType, RegExp> = {
  "image/jpeg": /^ffd8ff/,
  "image/png": /^89504e470d0a1a0a/,
  "image/webp": /^52494646.{8}57454250/,
};

/** From the content alone: a name or a Content-Type is only the sender's claim. */
export function photoTypeOf(bytes: Uint8Array): PhotoType | null {
  const opening = Buffer.from(bytes.subarray(0, 12)).toString("hex");
  return PHOTO_TYPES.find((type) => SIGNATURES[type].test(opening)) ?? null;
}
