import type { EventBody } from "@/drizzle/schema/journal";
import { choiceId, confirmId, dismissId } from "@/lib/channels/whatsapp/buttons";
import { truncate } from "@/lib/core/text";
import type { Choice, Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { fileMessage } from "./files";
import { buttonMessage, MAX, messagesOffering, type Option, textMessages } from "./messages";
import { paragraphs, priceOf, summaryText, surfaceText, t, totalLine } from "./surface-text";

/** `held` must wait until the parts before it have been delivered. */
export type Part = { content: object; held?: boolean };

function optionsOf(position: number, surfaces: Surface[]): Option[] {
  const option = (choice: Choice, rest?: Partial<Option>): Option => ({
    id: choiceId(position, choice),
    label: choice.label,
    section: "options",
    ...rest,
  });
  const offered = surfaces.flatMap((surface) => {
    if (surface.kind === "choices") return surface.options.map((choice) => option(choice));
    if (surface.kind !== "products") return [];
    return surface.items.flatMap((item, index) => {
      const { add, view, title } = item;
      if (surface.items.length === 1) return [add ?? [], view ?? []].flat().map((choice) => option(choice));
      const row = { label: `${index + 1}. ${title}`, description: `${priceOf(item)} · ${title}` };
      if (add) return [option(add, { ...row, section: "add" })];
      return view ? [option(view, { ...row, section: "view" })] : [];
    });
  });
  const removals = surfaces
    .flatMap((surface) => (surface.kind === "constraints" ? surface.options : []))
    .map((choice) => option(choice, { label: t("removeConstraint", { label: choice.label }), section: "widen" }));
  // These can also be asked for in words, so they never cost a message of their own.
  const all = [...offered, ...removals.slice(0, Math.max(0, MAX.rows - offered.length))];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** WhatsApp may deliver messages in any order, and a buyer must not get the button without what it confirms. */
function confirmationParts(lead: string, surface: SurfaceOf<"confirmation">): Part[] {
  const { summary, totalMinor, currency } = surface;
  const buttons = [
    { id: confirmId(surface), label: summary.confirmLabel },
    { id: dismissId(surface), label: t("dismiss") },
  ];
  const words = summaryText(summary);
  const whole = paragraphs(lead, words);
  if (whole.length <= MAX.body) return [{ content: buttonMessage(whole, buttons) }];
  if (words.length <= MAX.body) return [...textMessages(lead), buttonMessage(words, buttons)].map(unheld);
  const reminder = paragraphs(
    t("confirmAbove", { title: truncate(summary.title, MAX.body / 2) }),
    totalMinor !== null && totalLine(totalMinor, currency),
  );
  return [...textMessages(whole).map(unheld), { content: buttonMessage(reminder, buttons), held: true }];
}

function unheld(content: object): Part {
  return { content };
}

/** An event of the journal as WhatsApp messages. A confirmation comes last, so that it is what the buyer sees. */
export function translate(position: number, { text, surfaces = [], staff }: EventBody): Part[] {
  const words = paragraphs(staff ? `*${staff.name}*\n${text}` : text, ...surfaces.map(surfaceText));
  const file = surfaces.find((surface) => surface.kind === "file");
  if (staff && file)
    return (words.length <= MAX.caption ? [fileMessage(file, words)] : [...textMessages(words), fileMessage(file)]).map(
      unheld,
    );
  const options = optionsOf(position, surfaces);
  const confirmations = surfaces.filter((surface) => surface.kind === "confirmation");
  const sharesWords = confirmations.length > 0 && options.length === 0;
  return [
    ...(sharesWords ? [] : messagesOffering(words, options).map(unheld)),
    ...confirmations.flatMap((surface, index) => confirmationParts(sharesWords && index === 0 ? words : "", surface)),
  ];
}
