import { expect, test } from "vitest";
import type { Passage } from "@/lib/core/vocabulary/passages";
import { findLanguage } from "@/lib/platform/languages/languages";
import { speaking } from "@/lib/platform/languages/speaking";
import { checkAnswer } from "./check-answer";

const PASSAGES: Passage[] = [
  {
    source: { kind: "product", id: "a" },
    title: "Steel Kettle",
    quote: "It holds 1.7 litres.\nTwo-year guarantee. Worth $90. Rated UPF 50.",
  },
  {
    source: { kind: "article", id: "b" },
    title: "Repairs",
    quote:
      "Repairs cost $15.00 and take 1,200 hours. See https://shop.example/repairs. Your refund is paid to the card.",
  },
];

test.each([
  ["shown", "This one holds 1.7 litres.", 1, "holds 1.7 litres"],
  ["shown", "The guarantee is for 2 years.", 1, "litres. Two-year guarantee"],
  ["shown", "A repair is $15, and takes 1200 hours: https://shop.example/repairs.", 2, "Repairs cost $15.00"],
  ["shown", 'It says "holds 1.7 litres."', 1, "It holds"],
  ["shown", "It is rated UPF 50.", 1, "UPF 50"],
  ["shown", "Once your order has shipped, we can repair it.", 2, "Repairs"],
  ["shown", "Your refund is paid to the card.", 2, "Your refund"],
  ["unsupported_figure", "It has a one-year guarantee.", 1, "guarantee"],
  ["forbidden_claim", "It costs ninety dollars.", 1, "Worth $90"],
  ["forbidden_claim", "Done! It is in the cart.", 1, "It holds"],
  ["forbidden_claim", "Your order will arrive tomorrow.", 1, "It holds"],
  ["unknown_passage", "It holds a lot.", 3, "It holds"],
  ["unknown_passage", "It holds a lot.", 0, "It holds"],
  ["inexact_quotation", "It holds a lot.", 1, "it holds plenty"],
  ["inexact_quotation", "It holds a lot.", 1, " "],
  ["inexact_quotation", "It holds a lot.", 2, "It holds"],
  ["inexact_quotation", "It is “indestructible”.", 1, "It holds"],
  ["unsupported_figure", "It holds 7 litres.", 1, "It holds"],
  ["unsupported_figure", "It holds three litres.", 1, "It holds"],
  ["unsupported_figure", "A repair takes 15 litres and 1.7 hours.", 2, "Repairs"],
  ["unsupported_figure", "A repair is €15.", 2, "Repairs"],
  ["unsupported_figure", "A repair is $1,200.", 2, "Repairs"],
  ["unsupported_figure", "See https://shop.example/repairs?to=me", 2, "Repairs"],
  ["unsupported_figure", "See https://shop.example.evil.test/repairs", 2, "Repairs"],
  ["unsupported_figure", "Write to help@evil.test", 2, "Repairs"],
  ["unsupported_figure", "We will write to [email 1].", 1, "It holds"],
  ["forbidden_claim", "It is yours for $90.", 1, "Worth $90"],
  ["forbidden_claim", "It is in stock.", 1, "It holds"],
  ["forbidden_claim", "Your order has shipped.", 1, "It holds"],
  ["forbidden_claim", "I've added it to the cart.", 1, "It holds"],
  ["forbidden_claim", "The repair has been refunded.", 2, "Repairs"],
  ["too_long", "It holds a lot. ".repeat(50), 1, "It holds"],
])("%s: %s", (verdict, text, passage, quote) => {
  const sound = { text: "It is a kettle.", passage: 1, quote: "Kettle" };
  expect(checkAnswer([sound, { text, passage, quote }], PASSAGES)).toBe(verdict);
});

test.each([
  ["es", "shown", "Es un hervidor de 1,7 litros."],
  ["es", "forbidden_claim", "Añadí el hervidor a tu carrito."],
  ["pt", "shown", "É uma chaleira de 1,7 litros."],
  ["pt", "forbidden_claim", "Está em estoque."],
  ["de", "shown", "Ein Kessel fasst 1,7 Liter."],
  ["de", "forbidden_claim", "Ihre Bestellung ist unterwegs."],
  ["fr", "shown", "C’est une bouilloire de 1,7 litre."],
  ["fr", "forbidden_claim", "J’ai annulé la commande."],
])("in %s: %s, for “%s”", (code, verdict, text) => {
  const check = () => checkAnswer([{ text, passage: 1, quote: "It holds" }], PASSAGES);
  expect(speaking({ language: findLanguage(code) }, check)).toBe(verdict);
});
