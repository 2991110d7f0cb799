import { fileTypeFromBuffer } from "file-type/core";
import { PHOTO_TYPES, type PhotoType } from "@/lib/core/contracts/attachments";
import { truncate } from "@/lib/core/text";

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

/** Formats that a double click shows or plays, and does not run. Office's formats with macros are not among them. */
const HARMLESS = new Set(
  "pdf docx xlsx pptx odt ods odp mp4 3gp mov webm m4a aac amr mp3 wav ogg oga opus gif heic tif webp".split(" "),
);
const STEM_CHARACTERS = 100;
/** Enough to tell a format by, and so little that no file takes long. */
const OPENING_BYTES = 64 * 1024;

const EXTENSIONS: Record<PhotoType, string> = { "image/jpeg": "jpg", "image/png": "png", "image/webp": "webp" };

type Format = { mime: string; ext: string };
type Identified = { mediaType: string; fileName: string };

async function formatOf(bytes: Uint8Array, claimedName: string): Promise<Format> {
  const found = await fileTypeFromBuffer(bytes.subarray(0, OPENING_BYTES)).catch(() => undefined);
  if (found && HARMLESS.has(found.ext)) return found;
  // Text has no signature. As `.txt` it opens in an editor, where a formula or a script is only text.
  if (!found && /\.(txt|csv)$/i.test(claimedName)) return { mime: "text/plain", ext: "txt" };
  return { mime: "application/octet-stream", ext: "bin" };
}

/** The name ends as the content warrants, so `invoice.pdf.exe` is saved as `invoice.pdf.exe.bin`. */
export async function identifyFile(bytes: Uint8Array, claimedName: string): Promise<Identified> {
  return named(await formatOf(bytes, claimedName), claimedName);
}

/** The same for what staff send. Null for anything but a PDF or a photo. */
export async function identifyReplyFile(bytes: Uint8Array, claimedName: string): Promise<Identified | null> {
  const photo = photoTypeOf(bytes);
  if (photo) return named({ mime: photo, ext: EXTENSIONS[photo] }, claimedName.replace(/\.jpeg$/i, ""));
  const file = await identifyFile(bytes, claimedName);
  return file.mediaType === "application/pdf" ? file : null;
}

function named({ mime, ext }: Format, claimedName: string): Identified {
  // Control and direction marks can disguise a name's ending, and the rest mean something to a file system.
  const name = claimedName.replace(/[\p{Cc}\p{Cf}/\\:*?"<>|]/gu, "_").trim();
  const stem = name.toLowerCase().endsWith(`.${ext}`) ? name.slice(0, -ext.length - 1) : name;
  return { mediaType: mime, fileName: `${truncate(stem, STEM_CHARACTERS)}.${ext}` };
}
