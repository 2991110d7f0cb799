import { expect, test } from "vitest";
import { openSharedShop } from "@/lib/testing/shop";

const shop = await openSharedShop();
const titles = async (query: string) =>
  (await shop.ops("GET", `/catalog/products?${query}`)).items.map(({ title }: { title: string }) => title);

test("a variant's price and stock change apart, and a misspelt field is refused", async () => {
  const { id } = await shop.variant("MUG-BLUE");
  const patch = (body: object) => shop.call("PATCH", `/catalog/variants/${id}`, body);
  expect((await patch({ priceMinor: 1300 })).json).toMatchObject({
    title: "Stoneware Mug (Blue)",
    priceMinor: 1300,
    stock: 500,
  });
  expect((await patch({ stock: null })).json).toMatchObject({ priceMinor: 1300, stock: null });
  expect(await shop.variant("MUG-GREEN")).toMatchObject({ priceMinor: 1200, stock: 500 });
  for (const body of [{ price: 5 }, { stock: -1 }, { priceMinor: 1.5 }]) expect((await patch(body)).status).toBe(400);
  expect((await shop.call("PATCH", "/catalog/variants/var_none", {})).status).toBe(404);
});

test("the list is searched by words and SKU, filtered, and paged with no gap", async () => {
  expect(await titles("search=northfold+jack")).toEqual(["Harbour Rain Jacket", "Trail Fleece Jacket"]);
  expect(await titles("search=campmug-r")).toEqual(["Enamel Camp Mug"]);
  expect(await titles("search=%25")).toEqual([]);
  expect(await titles("status=sold_out")).toEqual(["Iron Teapot"]);
  const { next } = await shop.ops("GET", "/catalog/products?limit=10");
  expect([...(await titles("limit=10")), ...(await titles(`cursor=${next}`))]).toEqual(await titles(""));
});

test("deleting a product takes it out of carts and leaves its orders whole", async () => {
  const [ordered, browsing] = [await shop.buyer({ APRON: 1 }), await shop.buyer({ APRON: 1 })];
  await ordered.confirm(await ordered.checkOut());
  const [{ productId }] = (await shop.ops("GET", "/catalog/variants?sku=APRON")).items;
  await shop.ops("DELETE", `/catalog/products/${productId}`);
  expect((await shop.cart(browsing)).lines).toEqual([]);
  const [order] = await shop.list("orders", ordered);
  expect((await shop.call("GET", `/orders/${order.id}`)).text).toContain("Linen Apron");
  expect((await shop.call("GET", `/catalog/products/${productId}`)).status).toBe(404);
});
