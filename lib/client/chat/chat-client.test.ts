import { SignJWT } from "jose";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { readWidgetSecret } from "@/lib/channels/widget/secret";
import { shopSetting } from "@/lib/core/settings/shop";
import { changeSetting } from "@/lib/platform/settings/change";
import { TestBuyer } from "@/lib/testing/buyer";
import { fetchRoute, http } from "@/lib/testing/http";
import { openSharedShop } from "@/lib/testing/shop";
import { ChatClient } from "./chat-client";
import { DeviceStore } from "./device-store";

const shop = await openSharedShop({ products: [] });

/** The line between browser and shop. `lossy` delivers a message and loses its answer. */
let network: "up" | "down" | "lossy";

beforeEach(() => {
  network = "up";
  vi.stubGlobal("fetch", async (url: string, { method = "GET", headers, body, signal }: any = {}) => {
    if (network === "down") throw new TypeError("Failed to fetch");
    const response = await fetchRoute(shop.app, method, url, { headers, body, signal });
    if (network === "lossy" && url.endsWith("/messages")) throw new TypeError("Failed to fetch");
    return response;
  });
});
afterEach(() => void vi.unstubAllGlobals());

function newStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

function openTab(storage: () => Storage): ChatClient {
  const tab = new ChatClient(new DeviceStore("chat", storage));
  onTestFinished(() => {
    tab.sleep();
    tab.store.clear();
    tab.sync();
  });
  return tab;
}

function newDevice(): () => ChatClient {
  const storage = newStorage();
  return () => openTab(() => storage);
}

const say = (tab: ChatClient, ...texts: string[]) => texts.map((text) => tab.send({ text }, text));
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });
const sent = (tab: ChatClient) => until(() => tab.read().session && tab.read().unsent.every(({ refusal }) => refusal));

function asBuyer(tab: ChatClient): TestBuyer {
  const { conversationId, token } = tab.read().session!;
  return new TestBuyer(shop.app, conversationId, token);
}

async function savedTexts(tab: ChatClient): Promise<string[]> {
  return (await asBuyer(tab).events()).filter(({ author }) => author === "buyer").map(({ text }) => text);
}

async function customerToken(id: string): Promise<string> {
  const key = new TextEncoder().encode(await readWidgetSecret(shop.app));
  return new SignJWT().setProtectedHeader({ alg: "HS256" }).setSubject(id).setExpirationTime("1h").sign(key);
}

test("messages written offline in two tabs are saved once each and in order when both tabs retry", async () => {
  const device = newDevice();
  const [first, second] = [device(), device()];
  network = "down";
  say(first, "hello");
  say(second, "hi");
  say(first, "thanks");
  await until(() => first.read().trouble === "unreachable" && second.read().trouble === "unreachable");
  network = "up";
  await Promise.all([first.drain(), second.drain()]);
  expect(second.read().session).toEqual(first.read().session);
  expect(await savedTexts(first)).toEqual(["hello", "hi", "thanks"]);
});

test("a message whose acknowledgement was lost is not repeated after a reload", async () => {
  const device = newDevice();
  const before = device();
  network = "lossy";
  say(before, "hello", "thanks");
  await until(() => before.read().trouble);
  expect(before.read().unsent).toHaveLength(2);
  network = "up";
  const after = device();
  after.wake();
  await sent(after);
  expect(await savedTexts(after)).toEqual(["hello", "thanks"]);
});

test("a message that waits keeps the page that it was written on", async () => {
  const variants = [{ sku: "TRUG", priceMinor: 1950 }];
  await shop.ops("POST", "/catalog/products", { title: "Willow Trug", description: "", variants });
  const device = newDevice();
  const before = device();
  network = "down";
  before.setProduct({ sku: "TRUG" });
  say(before, "how much is this?");
  await until(() => before.read().trouble);
  network = "up";
  const after = device();
  after.setProduct({ sku: "ANOTHER" });
  after.wake();
  await until(() => after.read().events.length === 2);
  expect(after.read().events[1].text).toMatch(/Willow Trug.*19\.50/);
});

test("a refused message stays in view with the reason, and those behind it go on", async () => {
  const tab = newDevice()();
  say(tab, "a".repeat(5000), "hello");
  await sent(tab);
  expect(tab.read().unsent.map(({ refusal }) => refusal)).toEqual([expect.stringContaining("4,096")]);
  expect(await savedTexts(tab)).toEqual(["hello"]);
});

test("a tab that slept catches up with each event once, and earlier history comes on demand", async () => {
  const device = newDevice();
  const tab = device();
  tab.wake();
  say(tab, "hello");
  await sent(tab);
  tab.sleep();
  const elsewhere = asBuyer(tab);
  for (let count = 0; count < 26; count++) await elsewhere.say("thanks");
  const journal = await elsewhere.events();
  const positions = (events: { position: number }[]) => events.map(({ position }) => position);

  tab.wake();
  await until(() => tab.read().events.at(-1)?.position === journal.at(-1)?.position);
  expect(positions(tab.read().events)).toEqual(positions(journal));

  const reloaded = device();
  reloaded.wake();
  await until(() => reloaded.read().loaded);
  expect(reloaded.read().events).toHaveLength(50);
  while (reloaded.read().earlier !== null) await reloaded.loadEarlier();
  expect(reloaded.read().events).toEqual(journal);
});

test("a message for a conversation that the shop has dropped goes to a new one", async () => {
  const tab = newDevice()();
  say(tab, "hello");
  await sent(tab);
  await http(shop.app, "DELETE", "/api/v1/session", { token: asBuyer(tab).token });
  say(tab, "hi");
  await sent(tab);
  expect(await savedTexts(tab)).toEqual(["hi"]);
});

test("forgetting a device empties it and revokes its token", async () => {
  const tab = newDevice()();
  say(tab, "hello");
  await sent(tab);
  const { id, token } = asBuyer(tab);
  tab.forget();
  expect(tab.store.keys()).toEqual([]);
  expect(tab.read().events).toEqual([]);
  await until(
    async () => (await http(shop.app, "GET", `/api/v1/conversations/${id}/events`, { token })).status === 401,
  );
});

test("a browser that denies storage can still chat, and is not promised a safe reload", async () => {
  const tab = openTab(() => {
    throw new DOMException("Denied", "SecurityError");
  });
  say(tab, "hello", "thanks");
  await sent(tab);
  expect(await savedTexts(tab)).toEqual(["hello", "thanks"]);
  expect(tab.store.durable).toBe(false);
});

test("when the host changes user, the last one's messages leave the device at once, even offline", async () => {
  const tab = newDevice()();
  tab.setCustomer(await customerToken("ines"));
  say(tab, "hello");
  await sent(tab);
  const next = await customerToken("bram");
  network = "down";
  say(tab, "thanks");
  tab.setCustomer(next);
  expect(tab.read()).toMatchObject({ session: null, events: [], unsent: [] });
  network = "up";
  await sent(tab);
  expect(tab.read().session?.customer).toBe("bram");
  expect(await savedTexts(tab)).toEqual([]);
});

test("a tab left open does not sign a customer back in after they sign out in another", async () => {
  const device = newDevice();
  const [stale, other] = [device(), device()];
  stale.setCustomer(await customerToken("wen"));
  await sent(stale);
  const customers = asBuyer(stale).id;
  other.setCustomer(null);
  say(stale, "hello");
  await sent(stale);
  expect(asBuyer(stale).id).not.toBe(customers);
});

test("a language chosen before the first message opens nothing, and a later choice reaches every tab", async () => {
  await changeSetting(shop.app, shopSetting, { languages: ["en", "de", "fr"] });
  onTestFinished(async () => void (await changeSetting(shop.app, shopSetting, { languages: ["en"] })));
  const device = newDevice();
  const tab = device();
  tab.wake();
  tab.chooseLanguage({ code: "de", name: "Deutsch" });
  expect(tab.read()).toMatchObject({ locale: "de", session: null, unsent: [] });

  tab.send({ choice: JSON.stringify({ type: "view_cart" }) }, "Cart");
  await sent(tab);
  await shop.app.idle();
  expect((await asBuyer(tab).events()).at(-1)?.locale).toBe("de");
  tab.chooseLanguage({ code: "fr", name: "Français" });
  await until(() => tab.read().locale === "fr");

  network = "down";
  const reloaded = device();
  reloaded.wake();
  expect(reloaded.read()).toMatchObject({ locale: "fr", loaded: false });
  reloaded.forget();
  expect(reloaded.read().locale).toBeNull();
});
