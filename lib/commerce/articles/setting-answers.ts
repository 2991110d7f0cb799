import { countryName, countryOf } from "@/lib/core/addresses/countries";
import { shopLabel } from "@/lib/core/messages/labels";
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
import { fold, listOf } from "@/lib/core/text";
import type { SettingTopic } from "@/lib/core/vocabulary/articles";
import type { Ctx } from "@/lib/platform/context";
import { readSetting } from "@/lib/platform/settings/read";
import { WORDS } from "./words";

/** Each words the settings as they are now. */
export const SETTING_ANSWERS: Record<SettingTopic, (ctx: Ctx, question: string) => Promise<string>> = {
  shipping: shippingAnswer,
  async returns(ctx) {
    const { windowDays } = await readSetting(ctx, returnsSetting);
    return t("returns", { days: windowDays });
  },
  async payment(ctx) {
    const { methods } = await readSetting(ctx, paymentSetting);
    const ways = offeredPaymentMethods(methods, Boolean(ctx.env.STRIPE_SECRET_KEY)).map((method) =>
      t("payment.way", { method }),
    );
    return ways.length > 0 ? t("payment.ways", { ways: listOf(ways, "or") }) : t("payment.none");
  },
  async tax(ctx) {
    const { label, mode, percent, rates } = await readSetting(ctx, taxSetting);
    if (percent === 0 && rates.every((rate) => rate.percent === 0)) return t("tax.none");
    return mode === "included"
      ? t("tax.included", { label: shopLabel(label) })
      : t("tax.added", { label: shopLabel(label) });
  },
  async hours(ctx) {
    const { hours } = await readSetting(ctx, supportSetting);
    if (hours.length === 0) return t("hours.always");
    const { timeZone } = await readSetting(ctx, shopSetting);
    return t("hours.team", { hours: describeHours(hours), zone: timeZone.replaceAll("_", " ") });
  },
};

/** In the language being spoken. They are matched like an article's. */
export function questionsAbout(topic: SettingTopic): string[] {
  return WORDS[`asks.${topic}`].words().join(" ").split(" | ").filter(Boolean);
}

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
  return `${shopLabel(name)}: ${[price, shopLabel(estimate)].filter(Boolean).join(", ")}`;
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
    WORDS.beforeCountry.has(fold(word))
      ? [4, 3, 2, 1].map((length) => words.slice(at + 1, at + 1 + length).join(" "))
      : [],
  );
  return places
    .filter((place) => place.length > 2 || place === place.toUpperCase() || WORDS.countryInLowerCase.has(place))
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
