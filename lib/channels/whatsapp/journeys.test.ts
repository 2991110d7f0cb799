import { describe, expect, test } from "vitest";
import { transact } from "@/lib/platform/db/transact";
import { ADDRESS } from "@/lib/testing/buyer";
import { setCartLine } from "@/lib/testing/cart";
import { codeSentTo } from "@/lib/testing/mail";
import { PRODUCTS } from "@/lib/testing/products";
import { verifiedSeller } from "@/lib/testing/sellers";
import { openWhatsappShop } from "@/lib/testing/whatsapp/phone";

const SAMPLERS = Array.from({ length: 18 }, (_, index) => ({
  title: `Embroidered sampler ${index} ${"with a very long name ".repeat(10)}`.trim(),
  variants: [{ sku: `SAMPLER-${index}`, priceMinor: 100 }],
}));
const { shop, graph, newPhone } = await openWhatsappShop({ products: [...PRODUCTS, ...SAMPLERS] });
const WHOLE_ADDRESS = "27 Tamarind Close, Portland, OR 97205";

const titlesOf = (message) => message.options.map(({ title }) => title);
const ordersOf = async (phone) => shop.list("orders", await phone.conversation());

async function atCheckout(skus = ["KETTLE"]) {
  const phone = newPhone();
  await phone.say("hello");
  const { buyerId } = await phone.conversation();
  for (const sku of skus) {
    const { id } = await shop.variant(sku);
    await transact(shop.app, (tx) => setCartLine(tx, buyerId, id, 1));
  }
  await phone.say("check out");
  await phone.say(ADDRESS.name);
  await phone.say(`${phone.number}@example.com`);
  return phone;
}

test("a buyer finds a product, answers the address questions around a digression, and buys with one tap", async () => {
  const phone = newPhone();
  expect(await phone.say("show me kettles")).toMatch(/\d\. Steel Kettle: \$24\.50/);
  expect(await phone.tap(/Steel Kettle/)).toMatch(/1 × Steel Kettle: \$24\.50/);
  expect(await phone.tap(/Check out/)).toMatch(/Full name\? At the moment it's “Oda”/);
  expect(await phone.say(ADDRESS.name)).toBe("Email?");
  expect(await phone.say("what is your returns policy?")).not.toMatch(/Country\?/);
  expect(await phone.say("yes")).toMatch(/Email\?$/);
  expect(await phone.say(ADDRESS.email)).toBe("Country?");
  expect(await phone.say("USA")).toBe("Street address?");
  expect(await phone.say(ADDRESS.line1)).toBe("Town or city?");
  expect(await phone.say(ADDRESS.city)).toMatch(/State or region\?$/);
  expect(await phone.say("Oregon")).toBe("Postcode or ZIP?");
  expect(await phone.say(ADDRESS.postalCode)).toMatch(
    /\*Total: \$24\.50\*[\s\S]*Odalys Brennecke[\s\S]*27 Tamarind Close/,
  );

  const [action] = await shop.list("actions", await phone.conversation());
  expect(phone.received.at(-1).options[0].id).toMatch(new RegExp(`^confirm:${action.id}:[0-9a-f]{64}$`));
  await phone.say("yes");
  expect(await ordersOf(phone)).toEqual([]);
  const receipt = await phone.tap(/^Place order/);
  await phone.tap(/^Place order/);
  const orders = await ordersOf(phone);
  expect(orders).toMatchObject([{ totalMinor: 2450 }]);
  expect(receipt).toContain(`*Order ${orders[0].number}*`);

  const trace = JSON.stringify(await shop.ops("GET", `/conversations/${(await phone.conversation()).id}/trace`));
  expect(trace).not.toMatch(new RegExp(`Odalys|Tamarind|${phone.number}`, "i"));
});

test("a shared place answers the rest of the address, and one field of it can be changed afterwards", async () => {
  const phone = await atCheckout();
  const location = { latitude: 45.52, longitude: -122.68, address: WHOLE_ADDRESS };
  expect(await phone.send({ type: "location", location })).toMatch(/Odalys Brennecke[\s\S]*27 Tamarind Close/);

  expect(await phone.tap(/Change address/)).toMatch(/Full name\? At the moment it's “Odalys Brennecke”/);
  let said = await phone.say("Imre Brennecke");
  for (let asked = 0; asked < 8 && /At the moment/.test(said); asked++) said = await phone.tap(/Keep it/);
  expect(said).toMatch(/Imre Brennecke[\s\S]*27 Tamarind Close/);
});

describe("a summary too long to share a message with its button", () => {
  async function summarised() {
    const phone = await atCheckout(SAMPLERS.map(({ variants }) => variants[0].sku));
    await phone.say(WHOLE_ADDRESS);
    expect(phone.received.flatMap(titlesOf)).not.toContain("Place order");
    return phone;
  }
  const lastReply = (phone) => phone.received.slice(-3);

  test("gets its button once, when every part has been delivered", async () => {
    const phone = await summarised();
    const [options, first, second] = lastReply(phone);
    expect(first.text + second.text).toMatch(/sampler 0[\s\S]*sampler 17[\s\S]*Total: \$18\.00/);
    expect(await phone.report(options, "delivered")).toEqual([]);
    expect(await phone.report(first, "sent")).toEqual([]);
    expect(await phone.report(second, "delivered")).toEqual([]);
    expect((await phone.report(first, "read")).map(titlesOf)).toEqual([["Place order", "Not now"]]);
    expect(await phone.report(second, "read")).toEqual([]);
    await phone.tap(/^Place order/);
    expect(await ordersOf(phone)).toMatchObject([{ totalMinor: 1800 }]);
  });

  test("never gets it once a newer summary has been sent", async () => {
    const phone = await summarised();
    const older = lastReply(phone);
    await phone.say("check out");
    for (const message of older) expect(await phone.report(message, "delivered")).toEqual([]);
  });
});

test("a buyer asks for a person in the middle of a form, talks with them, and rates the help", async () => {
  const phone = await atCheckout();
  await phone.say("I want to talk to a person");
  const [{ id, scope }] = await shop.list("cases", await phone.conversation());
  expect(scope).toBe("parallel");
  await shop.ops("POST", `/cases/${id}/messages`, { eventId: "1", kind: "reply", text: "Is it a gift?" });
  await phone.rest();
  expect(phone.received.at(-1).text).toBe("*Ada Okafor*\nIs it a gift?");
  expect(await phone.say("yes")).toBe("");
  expect((await shop.ops("GET", `/cases/${id}/events`)).items.at(-1)).toMatchObject({ author: "buyer", text: "yes" });

  await shop.ops("POST", `/cases/${id}/resolve`, {});
  await phone.rest();
  await phone.tap(/Good/);
  expect((await shop.ops("GET", `/cases/${id}`)).rating).toBe(4);
});

test("a seller signs in with a code, drafts a product with a photo, and publishes it with one tap", async () => {
  const seller = await verifiedSeller(shop);
  const phone = newPhone();
  graph.media.set("jug", Buffer.from("ffd8ffe000104a464946", "hex"));
  expect(await phone.say("I'm a seller, sign me in")).toMatch(/email address/);
  expect(await phone.say(seller.email)).toMatch(/6-digit code/);
  await phone.say(await codeSentTo(shop.app, seller.email));
  expect(await phone.say("I want to list a new product")).toMatch(/title/);
  expect(await phone.say("Speckled Milk Jug")).toMatch(/the price/);
  expect(await phone.say("18")).toMatch(/sizes or colours/);
  expect(await phone.say("no")).toMatch(/in stock/);
  expect(await phone.say("4")).toMatch(/a photo/);
  expect(await phone.send({ type: "image", image: { id: "jug" } })).toMatch(/Speckled Milk Jug[\s\S]*\$18\.00/);
  await phone.tap(/^Publish/);
  expect(phone.received.at(-1).options[0].id).toMatch(/^confirm:/);
  await phone.tap(/^Publish/);

  const found = (await (await shop.buyer()).say("show me milk jugs")).surface("products");
  expect(found.items).toMatchObject([{ title: "Speckled Milk Jug", priceMinor: 1800, imageUrl: expect.any(String) }]);
});

test("a buyer changes an order and later exchanges an item, each with one tap", async () => {
  const phone = await atCheckout(["JACKET-BLUE-M"]);
  // The usual address has reached its cap on unpaid orders.
  await phone.say("4 Juniper Row, Austin, TX 78701");
  await phone.tap(/^Place order/);
  expect(await phone.say("please add a linen apron to my order")).toMatch(/Linen Apron[\s\S]*Total/);
  await phone.tap(/^Change order/);
  const [{ id, units }] = await ordersOf(phone);
  expect(units).toBe(2);

  for (const step of ["ship", "deliver"]) await shop.ops("POST", `/orders/${id}/${step}`, {});
  await shop.settle();
  expect(await phone.say("can I exchange the jacket for a large?")).toContain(
    "Harbour Rain Jacket (Blue, L), in its place",
  );
  await phone.tap(/^Request exchange/);
  expect((await shop.ops("GET", `/orders/${id}`)).exchanges).toMatchObject([{ status: "requested" }]);
});
