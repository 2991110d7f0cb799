import { countryName, countryOf } from "@/lib/core/addresses/countries";
import { t } from "@/lib/core/messages/shop";
import { formatMoney } from "@/lib/core/money";
import {
  offeredPaymentMethods,
  paymentSetting,
  returnsSetting,
  type ShippingMethod,
  shippingSetting,
  taxSetting,
} from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import { type Opening, supportSetting } from "@/lib/core/settings/support";
import { listOf } from "@/lib/core/text";
import type { SettingTopic } from "@/lib/core/vocabulary/articles";

import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";

/** `questions` are matched like an article's. `answer` words the settings as they are now. */
type SettingAnswer = { questions: string[]; answer(ctx: Ctx, question: string): Promise<string> };

export const SETTING_ANSWERS: Record<SettingTopic, SettingAnswer> = {
  shipping: {
    questions: [
      "shipping",
      "delivery",
      "How much is postage?",
      "Is shipping free?",
      "How many days does delivery take?",
      "Do you offer express or next day delivery?",
      "Which countries do you ship to?",
      "Do you deliver?",
      "Do you deliver to my area?",
      "Can you send it abroad?",
      "Do you post overseas?",
      "How soon do you dispatch?",
      "How long does it take to arrive?",
      "Do you deliver to my postcode, zip code or pincode?",
    ],
    answer: shippingAnswer,
  },
  returns: {
    questions: [
      "returns",
      "refunds",
      "What is your return policy?",
      "How many days do I have to return something?",
      "Can I send it back if I change my mind?",
      "Do I get my money back?",
      "How long do I have to send things back?",
      "When does the return window start and end?",
      "exchanges",
      "Can I exchange it for another size or colour?",
      "What if it doesn't fit or I don't like it?",
    ],
    async answer(ctx) {
      const { windowDays } = await readSetting(ctx, returnsSetting);
      return t("returns", { days: windowDays });
    },
  },
  payment: {
    questions: [
      "payment",
      "How can I pay?",
      "Which payment methods do you accept?",
      "Do you take credit cards?",
      "Is cash on delivery available?",
      "cod",
      "Can I pay by bank transfer?",
      "Do you accept PayPal?",
      "Do you accept Visa, Mastercard or Amex?",
      "Can I pay in instalments?",
      "financing",
      "emi",
    ],
    async answer(ctx) {
      const { methods } = await readSetting(ctx, paymentSetting);
      const ways = offeredPaymentMethods(methods, Boolean(ctx.env.STRIPE_SECRET_KEY)).map((method) =>
        t("payment.way", { method }),
      );
      return ways.length > 0 ? t("payment.ways", { ways: listOf(ways, "or") }) : t("payment.none");
    },
  },
  tax: {
    questions: ["tax", "Do prices include tax?", "Is VAT included?"],
    async answer(ctx) {
      const { label, mode, percent, rates } = await readSetting(ctx, taxSetting);
      if (percent === 0 && rates.every((rate) => rate.percent === 0)) return t("tax.none");
      return mode === "included" ? t("tax.included", { label }) : t("tax.added", { label });
    },
  },
  hours: {
    questions: [
      "hours",
      "What are your opening hours?",
      "What time do you close?",
      "Are you open today?",
      "Are you open on Sunday?",
      "Are you open on holidays?",
      "When is support available?",
    ],
    async answer(ctx) {
      const { hours } = await readSetting(ctx, supportSetting);
      if (hours.length === 0) return t("hours.always");
      const { timeZone } = await readSetting(ctx, shopSetting);
      return t("hours.team", { hours: describeHours(hours), zone: timeZone.replaceAll("_", " ") });
    },
  },
};

const COUNTRIES_NAMED = 5;

async function shippingAnswer(ctx: Ctx, question: string): Promise<string> {
  const { methods } = await readSetting(ctx, shippingSetting);
  const { currency } = await readSetting(ctx, shopSetting);
  const country = countryIn(question);
  if (!country) {
    const lines = methods.map((method) => `${describeMethod(method, currency)}, ${describeReach(method)}.`);
    return [t("shipping.all"), ...lines].join("\n");
  }
  const serving = methods.filter(({ countries }) => countries.length === 0 || countries.includes(country));
  if (serving.length === 0) return t("shipping.notThere", { country: countryName(country) });
  const lines = serving.map((method) => `${describeMethod(method, currency)}.`);
  return [t("shipping.there", { country: countryName(country) }), ...lines].join("\n");
}

function describeMethod({ name, priceMinor, freeFromMinor, estimate }: ShippingMethod, currency: string): string {
  const amount = formatMoney(priceMinor, currency);
  const charged =
    freeFromMinor === null
      ? amount
      : t("shipping.freeFrom", { amount, threshold: formatMoney(freeFromMinor, currency) });
  const price = priceMinor === 0 ? t("shipping.free") : charged;
  return `${name}: ${[price, estimate].filter(Boolean).join(", ")}`;
}

function describeReach({ countries }: ShippingMethod): string {
  if (countries.length === 0) return t("shipping.worldwide");
  return countries.length > COUNTRIES_NAMED
    ? t("shipping.toMany", { count: countries.length })
    : t("shipping.to", { countries: listOf(countries.map(countryName)) });
}

/** The country after "to" or "in". A two-letter code counts only in capitals, or "to me" would be Montenegro. */
function countryIn(question: string): string | undefined {
  const words = question.match(/\p{L}+/gu) ?? [];
  const places = words.flatMap((word, at) =>
    /^(to|in|for)$/i.test(word) ? [4, 3, 2, 1].map((length) => words.slice(at + 1, at + 1 + length).join(" ")) : [],
  );
  return places
    .filter((place) => place.length > 2 || place === place.toUpperCase() || place === "uk")
    .flatMap((place) => countryOf(place) ?? [])[0];
}

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0];

/** Days in a row with the same hours are named as a range. */
function describeHours(hours: readonly Opening[]): string {
  const runs: { days: string[]; times: string }[] = [];
  for (const day of MONDAY_FIRST) {
    const times = listOf(
      hours
        .filter((opening) => opening.day === day)
        .map(({ from, to }) => `${from}–${to}`)
        .sort(),
    );
    if (runs.at(-1)?.times !== times) runs.push({ days: [], times });
    runs.at(-1)?.days.push(t("hours.day", { day }));
  }
  return runs
    .filter(({ times }) => times !== "")
    .map(
      ({ days, times }) =>
        `${days.length > 1 ? t("hours.days", { first: days[0], last: days.at(-1) }) : days[0]} ${times}`,
    )
    .join("; ");
}
