const MASK = "[card number]";
const MIN_DIGITS = 13;
const PREFIX_DIGITS = 4;
/** With its country code a German mobile number has 13 digits and begins with 4, as an old Visa card does. */
const MAX_PHONE_DIGITS = 14;

/** No number has the prefix of two. */
const ISSUERS: { prefix: RegExp; lengths: number[] }[] = [
  { prefix: /^4/, lengths: [13, 16, 19] }, // Visa
  { prefix: /^(?:5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/, lengths: [16] }, // Mastercard
  { prefix: /^3[47]/, lengths: [15] }, // American Express
  { prefix: /^3(?:0[0-59]|[689])/, lengths: [14, 16, 19] }, // Diners Club
  { prefix: /^35(?:2[89]|[3-8])/, lengths: [16, 17, 18, 19] }, // JCB
  { prefix: /^(?:60|62|64[4-9]|65|81|82)/, lengths: [16, 17, 18, 19] }, // Discover, UnionPay, RuPay
  { prefix: /^(?:50|5[6-8]|63|67)/, lengths: [16, 18, 19] }, // Maestro
  { prefix: /^220[0-4]/, lengths: [16, 17, 18, 19] }, // Mir
];

/** Groups of digits as people type them: joined by a space, a hyphen or a dot. */
const DIGIT_RUN = /\d+(?:[\s.\u2010-\u2015-]{1,3}\d+)*/;

/** Matched first, so that its digits are passed over. It starts only where its run of characters does. */
const EMAIL = /(?<![\w.%+-])[\w.%+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/;
const EMAIL_OR_RUN = new RegExp(`${EMAIL.source}|${DIGIT_RUN.source}`, "gi");

function checksum(digits: string, weighEverySecond: (digit: number) => number): number {
  let sum = 0;
  for (let fromRight = 0; fromRight < digits.length; fromRight++) {
    const digit = digits.charCodeAt(digits.length - 1 - fromRight) - 48;
    sum += fromRight % 2 ? weighEverySecond(digit) : digit;
  }
  return sum % 10;
}

const passesLuhn = (digits: string): boolean => checksum(digits, (digit) => digit * 2 - (digit > 4 ? 9 : 0)) === 0;

/** Product barcodes have 13 or 14 digits and share prefixes with the rare cards of those lengths. */
const isBarcode = (digits: string): boolean => digits.length <= 14 && checksum(digits, (digit) => digit * 3) === 0;

/** A card may stand beside other numbers (a quantity, its expiry date), so every group is tried as its first. */
function maskRun(run: string): string {
  if (run.length < MIN_DIGITS) return run;
  const digits = run.replace(/\D/g, "");
  // Where in the run each digit is. A group ends where the next digit is not its neighbour.
  const places: number[] = [];
  for (let at = 0; at < run.length; at++) if (run.charAt(at) >= "0" && run.charAt(at) <= "9") places.push(at);
  const opensGroup = (digit: number): boolean => places[digit - 1] !== (places[digit] ?? Number.NaN) - 1;
  let masked = "";
  let copiedTo = 0;
  for (const [first, start] of places.entries()) {
    if (!opensGroup(first)) continue;
    const opening = digits.slice(first, first + PREFIX_DIGITS);
    for (const length of ISSUERS.find(({ prefix }) => prefix.test(opening))?.lengths ?? []) {
      const last = places[first + length - 1];
      const number = digits.slice(first, first + length);
      if (last === undefined || !opensGroup(first + length) || !passesLuhn(number) || isBarcode(number)) continue;
      // Overlapping candidates merge into one mask, since either could be the real card.
      if (start >= copiedTo) masked += run.slice(copiedTo, start) + MASK;
      copiedTo = Math.max(copiedTo, last + 1);
    }
  }
  return masked + run.slice(copiedTo);
}

/** Removes payment card numbers for good. It runs before capture, so it takes only what must be a card. */
export function maskCards(text: string): string {
  return text.replace(EMAIL_OR_RUN, (run, at: number) => {
    const isPhoneNumber = text[at - 1] === "+" && run.replace(/\D/g, "").length <= MAX_PHONE_DIGITS;
    return isPhoneNumber || run.includes("@") ? run : maskRun(run);
  });
}
