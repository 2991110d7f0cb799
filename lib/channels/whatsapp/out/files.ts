import { z } from "zod";
import { callGraph } from "@/lib/channels/whatsapp/graph";
import type { SentFile } from "@/lib/core/vocabulary/surfaces";
import { readAttachment } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";
import type { Attempt } from "@/lib/platform/outbox/effect";

const storedSchema = z.object({
  type: z.enum(["image", "document"]),
  attachmentId: z.string(),
  caption: z.string().optional(),
});

/** As it is stored until it is sent: with our id for the file, since WhatsApp has none yet. */
export function fileMessage({ type, attachmentId }: SentFile, caption?: string): object {
  return { type: type === "photo" ? "image" : "document", attachmentId, caption };
}

/** A stored message as WhatsApp takes it. A file is uploaded first, so that it needs no public address. */
export async function withFileUploaded(app: Ctx, conversationId: string, content: object): Promise<Attempt<object>> {
  const stored = storedSchema.safeParse(content).data;
  if (!stored) return { outcome: "done", result: content };
  const { type, attachmentId, caption } = stored;
  const file = await readAttachment(app, { id: attachmentId, conversationId });
  if (!file?.fileName) return { outcome: "failed", reason: "The file was erased before it could be sent" };
  const form = new FormData();
  form.set("messaging_product", "whatsapp");
  form.set("type", file.mediaType);
  form.set("file", new Blob([new Uint8Array(file.bytes)], { type: file.mediaType }), file.fileName);
  const uploaded = await callGraph(
    app,
    `${app.env.WHATSAPP_PHONE_NUMBER_ID}/media`,
    z.object({ id: z.string() }),
    form,
  );
  // An upload shows the buyer nothing, so one with an unknown outcome is safe to repeat.
  if (uploaded.outcome === "unknown") return { outcome: "retry", reason: uploaded.reason };
  if (uploaded.outcome !== "done") return uploaded;
  const media = { id: uploaded.result.id, caption, ...(type === "document" && { filename: file.fileName }) };
  return { outcome: "done", result: { type, [type]: media } };
}
