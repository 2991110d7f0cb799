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
  sectionTitle: 24,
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

/** Cut to fit, and all different. Those that would be the same keep their ends instead, or failing that get a number. */
function titlesOf(options: Pick<Option, "label">[], max: number): string[] {
  const isShared = (titles: string[], title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);
  const withEnd = (label: string): string => {
    const end = label.slice(graphemes.segment(label).containing(label.length - max / 2)?.index);
    return label.length <= max || end.length >= max - 1
      ? truncate(label, max)
      : truncate(label, max - end.length) + end;
  };
  const cut = options.map(({ label }) => truncate(label, max));
  const ended = options.map(({ label }, at) =>
    isShared(cut, truncate(label, max)) ? withEnd(label) : (cut[at] ?? ""),
  );
  return new Set(ended).size === ended.length
    ? ended
    : options.map(({ label }, at) => truncate(`${at + 1}. ${label}`, max));
}

export function buttonMessage(text: string, options: Pick<Option, "id" | "label">[]): object {
  const titles = titlesOf(options, MAX.buttonTitle);
  const buttons = options.map(({ id }, at) => ({ type: "reply", reply: { id, title: titles[at] } }));
  const body = { text: truncate(text, MAX.body) };
  return { type: "interactive", interactive: { type: "button", body, action: { buttons } } };
}

function listMessage(text: string, options: Option[]): object {
  const titles = titlesOf(options, MAX.rowTitle);
  const rows = options.map(({ id, label, description }, at) => {
    const more = description ?? (label.length > MAX.rowTitle ? label : undefined);
    return { id, title: titles[at], description: more && truncate(more, MAX.rowDescription) };
  });
  const sections = [...new Set(options.map(({ section }) => section))].map((section) => ({
    title: truncate(t(`section.${section}`), MAX.sectionTitle),
    rows: rows.filter((_, at) => options[at]?.section === section),
  }));
  const action = { button: truncate(t("list.open"), MAX.buttonTitle), sections };
  return { type: "interactive", interactive: { type: "list", body: { text: truncate(text, MAX.body) }, action } };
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
