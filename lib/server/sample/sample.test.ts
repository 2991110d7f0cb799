import { expect, onTestFinished, test } from "vitest";
import { modelSetting } from "@/lib/core/settings/assistant";
import { ensureFirstAdministrator } from "@/lib/identity/staff/first-administrator";
import { findMismatches } from "@/lib/operations/reconciler/find-mismatches";
import { startFakeModel } from "@/lib/testing/fake-model";
import { openShop } from "@/lib/testing/shop";
import { fillSampleShopOnce } from "./fill";

test("the sample shop fills every list through the engine, and once removed it stays away", async () => {
  const model = await startFakeModel();
  onTestFinished(model.close);
  const shop = await openShop({ products: [], env: { SAMPLE_DATA: "1", ...model.env("anthropic") } });
  await shop.set(modelSetting, { use: "always" });
  await ensureFirstAdministrator(shop.app);
  const all = async (path: string) => (await shop.ops("GET", path)).items;

  await fillSampleShopOnce(shop.app);
  await fillSampleShopOnce(shop.app);

  expect(model.calls).toEqual([]);
  expect((await all("/orders")).map((order) => order.status).sort()).toEqual([
    "cancelled",
    "delivered",
    "delivered",
    "placed",
    "shipped",
  ]);
  expect((await all("/cases")).map((each) => each.scope)).toEqual(expect.arrayContaining(["conversation", "parallel"]));
  expect((await all("/actions")).map(({ kind, status }) => `${kind} ${status}`)).toEqual(
    expect.arrayContaining(["place_order pending", "cancel_order completed", "request_refund completed"]),
  );
  expect(await findMismatches(shop.app)).toEqual([]);

  const visitor = await shop.buyer({ "KETTLE-STEEL": 1 });
  await visitor.confirm(await visitor.checkOut());
  await shop.ops("DELETE", "/sample");
  await fillSampleShopOnce(shop.app);

  expect(await all("/orders")).toHaveLength(1);
  expect(await all("/cases")).toEqual([]);
  expect(await all("/catalog/variants?sku=KETTLE-STEEL")).toEqual([]);
  expect(await findMismatches(shop.app)).toEqual([]);
});
