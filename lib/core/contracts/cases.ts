import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { caseScopeSchema, caseStatusSchema, prioritySchema } from "@/lib/core/vocabulary/cases";
import { channelSchema, eventIdSchema } from "@/lib/core/vocabulary/events";
import { ADMINS, roleSchema, SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { holdKindSchema, subjectSchema } from "@/lib/core/vocabulary/subjects";
import { contract, doneSchema, instantSchema, PAGING, pageOf } from "./contract";

const id = z.string().min(1).max(100);
const reason = z.string().trim().min(1, "Give a reason").max(1000);
const tag = z.string().trim().toLowerCase().min(1).max(30);

export const caseSchema = z.object({
  id: z.string(),
  number: z.int(),
  status: caseStatusSchema,
  scope: caseScopeSchema,
  hold: holdKindSchema.nullable(),
  assigneeId: z.string().nullable(),
  assigneeName: z.string().nullable(),
  title: z.string(),
  rule: z.string(),
  turn: z.int().nullable(),
  priority: prioritySchema,
  tags: z.array(z.string()),
  conversationId: z.string().nullable(),
  channel: channelSchema.nullable(),
  /** The conversation's. */
  locale: z.string().nullable(),
  buyerId: z.string().nullable(),
  buyerName: z.string().nullable(),
  /** The last thing that the buyer or staff said. */
  preview: z.string().nullable(),
  /** Set while the next word is owed by staff. */
  waitingSince: z.string().nullable(),
  /** The next deadline to meet. */
  dueAt: z.string(),
  snoozedUntil: z.string().nullable(),
  rating: z.int().nullable(),
  openedAt: z.string(),
  resolvedAt: z.string().nullable(),
  lastActivityAt: z.string(),
});
export type CaseItem = z.infer<typeof caseSchema>;

export const inboxViewSchema = z.enum(["open", "mine", "unassigned", "held", "due", "snoozed", "resolved"]);
export type InboxView = z.infer<typeof inboxViewSchema>;

export const caseOrderSchema = z.enum(["priority", "deadline", "newest"]);

export const listCasesContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases",
  summary: "List cases. `q` finds a number, a title, a tag, a buyer, an order number or words in the thread",
  access: SHOP_STAFF,
  query: z.object({
    ...PAGING,
    view: inboxViewSchema.optional(),
    conversationId: id.optional(),
    buyerId: id.optional(),
    subjectId: id.optional(),
    q: z.string().trim().max(200).optional(),
    priority: prioritySchema.optional(),
    tag: tag.optional(),
    channel: channelSchema.optional(),
    sort: caseOrderSchema.default("newest"),
  }),
  response: pageOf(caseSchema),
  topics: ["cases"],
});

export const countCasesContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases/counts",
  summary: "Count each view of the inbox, and the cases that wait for the caller or for anyone",
  access: SHOP_STAFF,
  response: z.object({
    views: z.record(inboxViewSchema, z.int()),
    waiting: z.int(),
    /** The one that began to wait last. */
    newest: z.object({ id: z.string(), number: z.int(), since: z.string() }).nullable(),
  }),
  topics: ["cases"],
});

export const caseOptionsContract = contract({
  method: "GET",
  path: "/api/v1/ops/cases/options",
  summary: "Who can be assigned a case, the tags in use, and whether replies can be suggested",
  access: SHOP_STAFF,
  response: z.object({
    assignees: z.array(z.object({ id: z.string(), name: z.string(), role: roleSchema })),
    tags: z.array(z.string()),
    canSuggest: z.boolean(),
  }),
  topics: ["staff", "settings"],
});

export const openCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases",
  summary: "Open a case about a conversation or an order, or add to the one that is open",
  access: SHOP_STAFF,
  body: z
    .object({ conversationId: id.optional(), orderId: id.optional(), title: z.string().trim().min(1).max(200) })
    .refine((body) => body.conversationId ?? body.orderId, "Name a conversationId or an orderId"),
  response: caseSchema,
});

export const triageCaseContract = contract({
  method: "PATCH",
  path: "/api/v1/ops/cases/{id}",
  summary: "Change a case's priority, or add or remove a tag",
  access: SHOP_STAFF,
  body: z.object({ priority: prioritySchema.optional(), addTag: tag.optional(), removeTag: tag.optional() }),
  response: caseSchema,
});

export const claimCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/claim",
  summary: "Assign a case to the caller. 409 if it is someone else's",
  access: SHOP_STAFF,
  response: caseSchema,
});

export const assignCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/assign",
  summary: "Give a case to someone, or to nobody. A case on hold moves only between administrators",
  access: SHOP_STAFF,
  body: z.object({ assigneeId: id.nullable() }),
  response: caseSchema,
});

export const placeHoldContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/hold",
  summary: "Stop the whole conversation until an administrator releases it",
  access: ADMINS,
  body: z.object({ hold: holdKindSchema, reason }),
  response: caseSchema,
});

export const releaseHoldContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/release",
  summary: "Release a hold. 403 unless the caller is the assigned administrator; 409 with no hold",
  access: ADMINS,
  body: z.object({ reason }),
  response: caseSchema,
});

export const pauseSubjectContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/pause",
  summary: "Take one order, product draft or payout away from the assistant",
  access: SHOP_STAFF,
  body: subjectSchema.extend({ id }),
  response: caseSchema,
});

export const handBackContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/hand-back",
  summary: "Give a paused subject back to the assistant",
  access: SHOP_STAFF,
  body: subjectSchema.extend({ id }),
  response: caseSchema,
});

export const snoozeCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/snooze",
  summary: "Put a case aside until a time or the buyer's next message. Null wakes it",
  access: SHOP_STAFF,
  body: z.object({ until: instantSchema.nullable() }),
  response: caseSchema,
});

export const resolveCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/resolve",
  summary: "Resolve a case and hand back its subjects. 409 while it has a hold",
  access: SHOP_STAFF,
  response: caseSchema,
});

export const reopenCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/reopen",
  summary: "Open a resolved case again, with the subjects that it had paused. 409 if another has taken its place",
  access: SHOP_STAFF,
  response: caseSchema,
});

const caseIds = z.array(id).min(1).max(LIMITS.pageItems);

export const bulkCasesContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/bulk",
  summary:
    "Assign, resolve or reopen several cases. Each succeeds or is refused by itself. `leaveTaken` refuses to assign those that a colleague has",
  access: SHOP_STAFF,
  body: z.discriminatedUnion("action", [
    z.object({ action: z.literal("assign"), caseIds, assigneeId: id.nullable(), leaveTaken: z.boolean().optional() }),
    z.object({ action: z.literal("resolve"), caseIds }),
    z.object({ action: z.literal("reopen"), caseIds }),
  ]),
  response: z.object({
    done: z.int(),
    refused: z.array(z.object({ caseId: z.string(), code: z.string(), message: z.string() })),
  }),
});

/** The case as its writer saw it: the thread's last position, and who had it. */
export const seenSchema = z.object({ position: z.int32().min(0), assigneeId: id.nullable() });
export type Seen = z.infer<typeof seenSchema>;

export const writeOnCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/messages",
  summary:
    "Reply to the buyer or leave a private note. Safe to repeat under the same eventId. With `seen`, a reply is 409 if someone else has written since, or a colleague has taken the case",
  access: SHOP_STAFF,
  body: z.object({
    eventId: eventIdSchema,
    kind: z.enum(["reply", "note"]),
    text: z.string().trim().min(1, "Write something first").max(LIMITS.messageCharacters),
    seen: seenSchema.optional(),
    /** A file that was stored for this case. Only a reply takes one. */
    attachmentId: z.string().max(200).optional(),
  }),
  /** `position` is null for a note on a case with no conversation. */
  response: z.object({ outcome: z.enum(["accepted", "duplicate"]), position: z.int().nullable() }),
});

export const viewCaseContract = contract({
  method: "POST",
  path: "/api/v1/ops/cases/{id}/presence",
  summary: "Tell colleagues that the caller is viewing a case, is typing on it, or has left",
  access: SHOP_STAFF,
  body: z.object({ doing: z.enum(["viewing", "typing", "left"]) }),
  response: doneSchema,
});
