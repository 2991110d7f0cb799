import { expect, test } from "vitest";
import { normalise } from "./words";

test.each(["0".repeat(4096), `1${",000".repeat(1023)}`, "1.".repeat(2048)])(
  "an endless number is cut short (%#)",
  (number) => {
    expect(normalise(`under ${number} please`)).toMatch(/^under [\d.]{30} please$/);
  },
);
