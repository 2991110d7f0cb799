import { expect, test } from "vitest";
import { advanceOrder, press, summaryIn } from "@/lib/testing/orders";
import { openShop } from "@/lib/testing/shop";

const products = [{ title: "Peg", finalSale: true, variants: [{ sku: "PEG", priceMinor: 200 }] }];

test("the flag is edited, imported, kept by a file without it, and exported", async () => {
  const shop = await openShop({ products });
  const [{ productId }] = (await shop.ops("GET", "/catalog/products")).items;
  const path = `/catalog/products/${productId}`;
  const afterImport = async (csv: string) => {
    await shop.ops("POST", "/catalog/imports", csv);
    return (await shop.ops("GET", path)).finalSale;
  };
  const exported = (await shop.call("GET", "/catalog/export")).text;
  expect(await afterImport("Title,Price\nPeg,3")).toBe(true);
  expect(await afterImport("Title,Price,Final sale\nPeg,3,")).toBe(false);
  expect(await afterImport(exported)).toBe(true);
  await shop.ops("PATCH", path, { finalSale: false });
  expect(await afterImport("Title,Price\nPeg,4")).toBe(false);
});

test("a buyer is told before ordering, and can return it only if the shop is at fault", async () => {
  const shop = await openShop({ products });
  const buyer = await shop.buyer({ PEG: 1 });
  const confirmation = await buyer.checkOut();
  expect(confirmation.summary.details).toContainEqual({ label: expect.stringMatching(/final sale/i), value: "Peg" });
  await buyer.confirm(confirmation);
  const [{ id, number: orderNumber }] = await shop.list("orders", buyer);
  await advanceOrder(shop, id, "paid", "shipped", "delivered");
  // The terms are those of the sale.
  const [{ productId }] = (await shop.ops("GET", "/catalog/products")).items;
  await shop.ops("PATCH", `/catalog/products/${productId}`, { finalSale: false });

  const refused = await press(buyer, {
    type: "request_refund",
    orderNumber,
    reason: "Not for me",
    reasonKind: "unwanted",
  });
  expect(refused.text).toMatch(/final sale/i);
  expect(refused.surface("confirmation")).toBeUndefined();
  await buyer.confirm(
    summaryIn(await press(buyer, { type: "request_refund", orderNumber, reason: "Snapped", reasonKind: "faulty" })),
  );
  expect((await shop.ops("GET", "/refunds")).items).toMatchObject([{ status: "requested", amountMinor: 200 }]);
});
