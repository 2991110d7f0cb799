import { expect, test } from "vitest";
import { checkAddress } from "./check-address";
import { mergeAddress } from "./merge-address";

const PERSON = { name: "Jo Park", email: "jo@example.com", line1: "1 High Street", city: "Anytown" };

test.each([
  ["usa", "new york", "10001-1234", ["US", "NY", "10001-1234"]],
  ["Canada", "Québec", "h2x 1y4", ["CA", "QC", "H2X 1Y4"]],
  ["UK", "", "sw1a 1aa", ["GB", "", "SW1A 1AA"]],
  ["DE", "", "01067", ["DE", "", "01067"]],
  ["the Netherlands", "", "1012 AB", ["NL", "", "1012 AB"]],
  ["Hong Kong", "", "", ["HK", "", ""]],
  ["IE", "", "", ["IE", "", ""]],
])("%s, %s, %s is accepted, and checking it again changes nothing", (country, region, postalCode, stored) => {
  const checked = checkAddress({ ...PERSON, country, region, postalCode });
  expect(checked).toMatchObject({ address: { country: stored[0], region: stored[1], postalCode: stored[2] } });
  expect("address" in checked && checkAddress(checked.address)).toEqual(checked);
});

test.each([
  [{ country: "US", region: "OR", postalCode: "9720" }, ["postalCode"]],
  [{ country: "US", region: "Ontario", postalCode: "97205" }, ["region"]],
  [{ country: "GB" }, ["postalCode"]],
  [{ country: "Narnia" }, ["country"]],
  [{ country: "HK", name: " \n", email: "jo@", phone: "call me" }, ["name", "email", "phone"]],
])("%j is wrong in %j", (fields, wrong) => {
  const checked = checkAddress({ ...PERSON, ...fields });
  expect("errors" in checked && Object.keys(checked.errors)).toEqual(wrong);
});

const KNOWN = { ...PERSON, line2: "Flat 2", region: "OR", postalCode: "97205", country: "US" };

test("a correction keeps the rest, and a new place keeps only the person", () => {
  expect(mergeAddress(KNOWN, { line1: "2 High Street" })).toEqual({ ...KNOWN, line1: "2 High Street" });
  const toronto = { line1: "5 King St", city: "Toronto", region: "ON", postalCode: "m5v 2t6" };
  expect(mergeAddress(KNOWN, toronto)).toEqual({ ...PERSON, ...toronto, country: "CA" });
});

test.each([
  ["WA", "98101", "US"],
  ["WA", "6000", "AU"],
  ["", "75001", undefined],
])("the region %j with %s implies %s", (region, postalCode, country) => {
  expect(mergeAddress(null, { region, postalCode }).country).toBe(country);
});
