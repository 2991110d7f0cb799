import { catalog } from "@/lib/core/messages/catalog";
import english from "@/lib/core/messages/whatsapp/en.json";
import { formatMoney } from "@/lib/core/money";
import { isWebAddress } from "@/lib/core/text";
import type { ProductCard } from "@/lib/core/vocabulary/catalog";
import type { Summary, Surface, SurfaceOf } from "@/lib/core/vocabulary/surfaces";

export const t = catalog("core/messages/whatsapp", english);

function line(label: string, quantity: number | undefined, amountMinor: number | undefined, currency: string): string {
  const amount = amountMinor === undefined ? "" : `: ${formatMoney(amountMinor, currency)}`;
  return `${quantity === undefined ? "" : `${quantity} × `}${label}${amount}`;
}

export function totalLine(totalMinor: number, currency: string): string {
  return t("total", { amount: formatMoney(totalMinor, currency) });
}

export function priceOf({ priceMinor, currency, priceVaries, inStock }: ProductCard): string {
  return t("price", { amount: formatMoney(priceMinor, currency), priceVaries, inStock });
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** All of it: this is what the buyer consents to. */
export function summaryText({ title, lines, amounts, details, totalMinor, currency }: Summary): string {
  return paragraphs(
    [`*${title}*`, ...lines.map((each) => line(each.label, each.quantity, each.amountMinor, currency))].join("\n"),
    [
      ...amounts.map(({ label, amountMinor }) => line(label, undefined, amountMinor, currency)),
      ...(totalMinor === null ? [] : [totalLine(totalMinor, currency)]),
    ].join("\n"),
    details.map(({ label, value }) => `${label}: ${value}`).join("\n"),
  );
}

const none = (): string[] => [];

/** The lines that each surface adds under a reply's text. A new kind of surface does not compile without a row. */
const LINES: { [Kind in Surface["kind"]]: (surface: SurfaceOf<Kind>) => string[] } = {
  products: ({ items }) =>
    items.flatMap((item, index) => [
      `${items.length > 1 ? `${index + 1}. ` : ""}${item.title}: ${priceOf(item)}`,
      // A list's links would crowd out its words, and choosing from it shows the product by itself.
      ...(items.length === 1 && isWebAddress(item.url) ? [item.url] : []),
    ]),
  cart: ({ lines, totalMinor, currency }) =>
    lines.length === 0
      ? []
      : [
          ...lines.map(({ title, quantity, unitMinor }) => line(title, quantity, quantity * unitMinor, currency)),
          totalLine(totalMinor, currency),
        ],
  order: ({ number, statusLabel, paymentLabel, lines, totalMinor, currency }) => [
    t("order", { number }),
    `${statusLabel} · ${paymentLabel}`,
    ...lines.map(({ title, quantity, amountMinor }) => line(title, quantity, amountMinor, currency)),
    totalLine(totalMinor, currency),
  ],
  changes: ({ changes }) => changes.map(({ label, before, after }) => `${label}: ${before} → ${after}`),
  table: ({ columns, rows }) =>
    rows.map(([heading, ...cells]) =>
      [`*${heading}*`, ...cells.map((cell, index) => [columns[index + 1], cell].filter(Boolean).join(": "))].join("\n"),
    ),
  link: ({ label, url }) => [`${label}: ${url}`],
  // These become buttons.
  choices: none,
  constraints: none,
  confirmation: none,
  // The turn has put its next field to the buyer as a question.
  form: none,
  // A sent button cannot be changed, and tapping it says what became of it.
  action_status: none,
  // The buyer's own, which is on their phone already.
  photo: none,
  // One from staff is a message of its own.
  file: none,
};

export function surfaceText(surface: Surface): string {
  return (LINES[surface.kind] as (surface: Surface) => string[])(surface).join("\n");
}
