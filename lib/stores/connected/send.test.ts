import { expect, test, vi } from "vitest";
import { StoreTrouble } from "./send";

test("trouble is known whichever copy of the module threw it, and its kinds are still told apart", async () => {
  const { StoreTrouble: Other } = await vi.importActual("./send?copy");
  class Denied extends StoreTrouble {}
  const foreign = new Other("down", "Away");
  expect(Other).not.toBe(StoreTrouble);
  expect([foreign instanceof StoreTrouble, foreign instanceof Denied, new Error() instanceof StoreTrouble]).toEqual([
    true,
    false,
    false,
  ]);
  expect(new Denied("revoked", "No")).toBeInstanceOf(Denied);
});
