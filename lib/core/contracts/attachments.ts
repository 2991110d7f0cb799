import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { contract } from "./contract";

export const PHOTO_TYPES = ["image/jpeg", "image/png", "image/webp"] as const;
export type PhotoType = (typeof PHOTO_TYPES)[number];

export const uploadAttachmentContract = contract({
  method: "POST",
  path: "/api/v1/conversations/{id}/attachments",
  summary: "Store a photo, to be sent as a message's `photo`. Its type is read from its content",
  access: "buyer",
  upload: { types: PHOTO_TYPES, maxBytes: LIMITS.attachmentBytes },
  response: z.object({ id: z.string(), mediaType: z.enum(PHOTO_TYPES) }),
  status: 201,
});

export const REPLY_FILE_TYPES = ["application/pdf", ...PHOTO_TYPES] as const;

export const replyFileSchema = z.object({ id: z.string(), fileName: z.string() });
export type ReplyFile = z.infer<typeof replyFileSchema>;

export const uploadReplyFileContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/attachments",
  summary: "Store a PDF or a picture, to be sent as a reply's `attachmentId`. Its type is read from its content",
  access: SHOP_STAFF,
  query: z.object({ name: z.string().trim().min(1).max(255).default("file") }),
  upload: { types: REPLY_FILE_TYPES, maxBytes: LIMITS.attachmentBytes },
  response: replyFileSchema,
  status: 201,
});

export const readOwnAttachmentContract = contract({
  method: "GET",
  path: "/api/v1/conversations/{id}/attachments/{attachmentId}",
  summary: "Read a photo of one's own conversation, or download a file that staff sent there",
  access: "buyer",
  produces: "image/*",
});

export const readAttachmentContract = contract({
  method: "GET",
  path: "/api/v1/ops/attachments/{id}",
  summary:
    "Read a photo, or download another file that a buyer sent. An agent can read only those of conversations with a case or a refund request",
  access: SHOP_STAFF,
  produces: "image/*",
});
