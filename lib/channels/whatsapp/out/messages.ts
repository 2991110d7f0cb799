import { truncate } from "@/lib/core/text";
import { t } from "./surface-text";

/** WhatsApp's limits. How it counts a character is not documented, so these are in UTF-16 units, the larger count. */
export const MAX = {
  text: 4096,
  body: 1024,
  caption: 1024,
  buttons: 3,
  buttonTitle: 20,
  rows: 10,
  rowTitle: 24,
  rowDescription: 72,
} as const;

export type Option = { id: string; label: string; section: "options" | "add" | "view" | "widen"; description?: string };

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Cuts at a line's end where that wastes little, else at a space, and never inside a character. */
function cutPoint(text: string): number {
  const breaks = ["\n", " "].map((mark) => text.lastIndexOf(mark, MAX.text));
  return breaks.find((at) => at > MAX.text / 2) ?? (graphemes.segment(text).containing(MAX.text)?.index || MAX.text);
}

/** Nothing is left out, however long the text is. */
export function textMessages(text: string): object[] {
  const messages: object[] = [];
  for (let rest = text.trim(); rest; ) {
    const at = rest.length > MAX.text ? cutPoint(rest) : rest.length;
    messages.push({ type: "text", text: { body: rest.slice(0, at) } });
    rest = rest.slice(at).trimStart();
  }
  return messages;
}

export function buttonMessage(text: string, options: Pick<Option, "id" | "label">[]): object {
  const buttons = options.map(({ id, label }) => ({
    type: "reply",
    reply: { id, title: truncate(label, MAX.buttonTitle) },
  }));
  return { type: "interactive", interactive: { type: "button", body: { text }, action: { buttons } } };
}

function rowOf({ id, label, description }: Option): object {
  const more = description ?? (label.length > MAX.rowTitle ? label : undefined);
  return { id, title: truncate(label, MAX.rowTitle), description: more && truncate(more, MAX.rowDescription) };
}

function listMessage(text: string, options: Option[]): object {
  const sections = [...new Set(options.map(({ section }) => section))].map((section) => ({
    title: t(`section.${section}`),
    rows: options.filter((option) => option.section === section).map(rowOf),
  }));
  return {
    type: "interactive",
    interactive: { type: "list", body: { text }, action: { button: t("list.open"), sections } },
  };
}

function fitOnButtons(options: Option[]): boolean {
  const titles = new Set(options.map(({ label }) => label).filter((label) => label.length <= MAX.buttonTitle));
  return options.length <= MAX.buttons && titles.size === options.length;
}

/** One message where the limits allow, since each is charged for and counts against the buyer's rate. */
export function messagesOffering(text: string, options: Option[]): object[] {
  if (options.length === 0) return textMessages(text);
  const shares = text.trim() !== "" && text.length <= MAX.body;
  const messages = shares ? [] : textMessages(text);
  const body = shares ? text : t("list.prompt");
  if (fitOnButtons(options)) return [...messages, buttonMessage(body, options)];
  for (let from = 0; from < options.length; from += MAX.rows) {
    messages.push(listMessage(from === 0 ? body : t("list.more"), options.slice(from, from + MAX.rows)));
  }
  return messages;
}
