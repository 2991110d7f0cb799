import { sql } from "drizzle-orm";
import { conversations, type EventBody, events } from "@/drizzle/schema/journal";
import { catalog } from "@/lib/core/messages/catalog";
import english from "@/lib/core/messages/transcript/en.json";
import { quantityChoices, SHOW_CART, STARTERS } from "@/lib/core/vocabulary/choices";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Choice, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { Ctx } from "@/lib/platform/context";
import { sqlStatement, unseen } from "@/lib/platform/db/statement";
import { maskCards } from "@/lib/platform/redaction/cards";

const t = catalog("core/messages/transcript", english);

/** How far back a button is looked for. An older one still works, under a plain label. */
const RECENT_REPLIES = 8;
/** A limit alone bounds nothing: taking conversations to be short, the planner may read them whole and sort. */
const RECENT_EVENTS = 64;

/** Payment card numbers are never stored, wherever they were typed. */
export function withoutCardNumbers(input: Input): Input {
  if ("text" in input) return { ...input, text: maskCards(input.text) };
  if ("form" in input)
    return {
      ...input,
      values: Object.fromEntries(Object.entries(input.values).map(([name, value]) => [name, maskCards(value)])),
    };
  if ("photo" in input && input.photo.caption)
    return { ...input, photo: { ...input.photo, caption: maskCards(input.photo.caption) } };
  if ("file" in input && input.caption) return { ...input, caption: maskCards(input.caption) };
  if ("edit" in input && input.edit.text) return { ...input, edit: { text: maskCards(input.edit.text) } };
  return input;
}

type Offer =
  | { kind: "choices" | "constraints"; item: Choice }
  | { kind: "cart"; item: SurfaceOf<"cart">["lines"][number] }
  | { kind: "products"; item: SurfaceOf<"products">["items"][number] };

function buttonsOf({ kind, item }: Offer): Choice[] {
  if (kind === "choices") return [item];
  if (kind === "constraints") return [{ ...item, label: t("removeConstraint", { label: item.label }) }];
  if (kind === "cart") return Object.values(quantityChoices(item));
  if (kind !== "products") return [];
  return [item.add, item.view].flatMap((button) =>
    // The buttons of older replies do not name their product.
    button && !button.label.includes(item.title)
      ? { ...button, label: t("productButton", { label: button.label, title: item.title }) }
      : (button ?? []),
  );
}

/** The items of the latest replies' surfaces that may hold this button, the oldest first. A cart line implies its own. */
const selectOffers = sqlStatement<{ conversationId: string; value: string; variantId: string }, Offer>(
  (slot) => sql`
    select surface ->> 'kind' as kind, item
    from (
      select position, body from ${events}
      where conversation_id = ${unseen(slot("conversationId"), "text")} and kind = 'reply' and position >
        (select saved - ${sql.raw(String(RECENT_EVENTS))} from ${conversations} where id = ${slot("conversationId")})
      order by position desc limit ${sql.raw(String(RECENT_REPLIES))}
    ) recent, jsonb_array_elements(body -> 'surfaces') surface, jsonb_path_query(surface,
      '$.*[*] ? (@.value == $value || @.add.value == $value || @.view.value == $value || @.variantId == $variantId)',
      jsonb_build_object('value', ${slot("value")}::text, 'variantId', ${slot("variantId")}::text)) item
    order by position`,
);

/** The label comes from the journal, not the client, so staff read the words that were really on the button. */
async function labelOf(ctx: Ctx, conversationId: string, value: string): Promise<string> {
  const variantId = /"variantId":"(\w+)"/.exec(value)?.[1] ?? "";
  const offers = await selectOffers(ctx.db, { conversationId, value, variantId });
  const offered = [...STARTERS, SHOW_CART, ...offers.flatMap(buttonsOf)];
  return offered.findLast((button) => button.value === value)?.label ?? t("button");
}

/** How an input reads in the transcript. */
export async function describeInput(
  ctx: Ctx,
  conversationId: string,
  input: Input,
): Promise<Pick<EventBody, "text" | "surfaces">> {
  if ("text" in input) return { text: input.text };
  if ("choice" in input) return { text: await labelOf(ctx, conversationId, input.choice) };
  if ("form" in input) return { text: t("form", { form: input.form }) };
  if ("confirm" in input) return { text: t("confirm") };
  if ("dismiss" in input) return { text: t("dismiss") };
  if ("photo" in input)
    return {
      text: input.photo.caption ?? t("file", { type: "photo" }),
      surfaces: [{ kind: "photo", attachmentId: input.photo.attachmentId }],
    };
  if ("location" in input) {
    const { latitude, longitude, name, address } = input.location;
    const url = `https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=17`;
    return {
      text: [t("location"), name, address].filter(Boolean).join("\n"),
      surfaces: [{ kind: "link", label: t("map"), url }],
    };
  }
  if ("file" in input)
    return { text: input.caption ?? t("file", { type: input.file.type }), surfaces: [{ kind: "file", ...input.file }] };
  if ("reaction" in input)
    return { text: input.reaction ? t("reaction", { emoji: input.reaction }) : t("reactionRemoved") };
  if ("edit" in input) return { text: input.edit.text ? t("edit", input.edit) : t("editWithoutText") };
  if ("deletion" in input) return { text: t("deletion") };
  return { text: t("unsupported", { type: input.unsupported }) };
}
