import { expect, test } from "vitest";
import { articleFieldsSchema } from "@/lib/core/vocabulary/articles";
import { sectionsOf } from "./policy-sections";

const split = (html: string) => sectionsOf({ title: "Returns", html }).map(({ title, body }) => `${title} | ${body}`);

test.each([
  ["no heading", "<p>Within 30 days.</p><p>Unused.</p>", ["Returns | Within 30 days.\nUnused."]],
  ["plain text", "Within 30 days.", ["Returns | Within 30 days."]],
  ["nothing", "<p>&nbsp;</p><script>alert(1)</script>", []],
  ["its own title", "<h1>RETURNS</h1><p>Yes.</p>", ["Returns | Yes."]],
  [
    "heading tags",
    '<p>Hi.</p><h2 id="a">Sale &amp; gifts</h2><p>No.</p>',
    ["Returns | Hi.", "Returns: Sale & gifts | No."],
  ],
  [
    "bold lines",
    "<b>Swaps:</b><br>Free.<br><strong>Faults<br></strong>Call.",
    ["Returns: Swaps | Free.", "Returns: Faults | Call."],
  ],
  ["capitals", "<p>PART 1 - SWAPS</p><p>Free.</p>", ["Returns: PART 1 - SWAPS | Free."]],
  [
    "bold words",
    "<p><b>Never </b>wash it.</p><p><b>Keep the tag.</b></p>",
    ["Returns | Never wash it.\nKeep the tag."],
  ],
  ["a heading over a heading", "<h2>Swaps</h2><h3>Shoes</h3><p>Free.</p>", ["Returns: Swaps | Shoes\nFree."]],
  ["a last line in bold", "<p>Write to</p><p><b>Kiln Ltd</b></p>", ["Returns | Write to\nKiln Ltd"]],
  ["one heading twice", "<h2>A</h2>One.<h2>A</h2>Two.", ["Returns: A | One.", "Returns: A (2) | Two."]],
])("a policy with %s", (_, html, expected) => {
  expect(split(html)).toEqual(expected);
});

test("a long section becomes several articles within the limits, cut between sentences, and loses no word", () => {
  const text = Array.from({ length: 300 }, (_, at) => `This is sentence ${at}.`).join(" ");
  const sections = sectionsOf({ title: "T".repeat(500), html: `<p>${text}</p>` });
  expect(sections.map(({ body }) => body).join(" ")).toBe(text);
  expect(sections.map(({ body }) => body.at(-1))).toEqual([".", ".", ".", "."]);
  const unbroken = sectionsOf({ title: "Terms", html: "x".repeat(4500) });
  expect(unbroken).toHaveLength(3);
  for (const section of [...sections, ...unbroken]) articleFieldsSchema.parse(section);
});
