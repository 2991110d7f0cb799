import { importCatalog } from "./support/catalog";
import { millisecondsOf, print, times } from "./support/figures";
import { call } from "./support/http";
import { startPeers, startShop, using } from "./support/servers";
import { Shopper } from "./support/shopper";

const CONVERSATIONS = 32;
const WARM_UP_TURNS = 40;
/** Twenty turns, so two whole purchases, centred on turn 10 and on turn 200. */
const WINDOW = 20;
const LATE_WINDOW_START = 190;

type Rates = { early: number; late: number };

/** `arrive` starts a conversation, and gives what takes its next turn. */
async function measure(name: string, arrive: (index: number) => Promise<() => Promise<unknown>>): Promise<Rates> {
  async function rate(conversations: (() => Promise<unknown>)[], turns: number): Promise<number> {
    const ms = await millisecondsOf(() =>
      Promise.all(
        conversations.map(async (takeTurn) => {
          for (let turn = 0; turn < turns; turn++) await takeTurn();
        }),
      ),
    );
    return (conversations.length * turns * 1000) / ms;
  }
  await rate(await Promise.all(times(CONVERSATIONS, (index) => arrive(CONVERSATIONS + index))), WARM_UP_TURNS);
  const conversations = await Promise.all(times(CONVERSATIONS, arrive));
  const early = await rate(conversations, WINDOW);
  await rate(conversations, LATE_WINDOW_START - WINDOW);
  const late = await rate(conversations, WINDOW);
  print(`${name}, turns a second`, `${early.toFixed(0)} at turn 10, ${late.toFixed(0)} at turn 200`);
  return { early, late };
}

export async function throughput(serverUrl: string): Promise<void> {
  const product = await using(startShop(serverUrl), async (shop) => {
    await importCatalog(shop, 1000);
    return measure("Throughline", async (index) => {
      const shopper = await Shopper.arrive(shop.url, index * 7);
      return () => shopper.shop();
    });
  });
  const [floor, graph] = await using(startPeers(serverUrl), async ({ url }) => {
    async function peer(name: string, path: string): Promise<Rates> {
      await call("PUT", url + path, { body: {} });
      return measure(
        name,
        async (index) => () =>
          call("POST", url + path, { body: { thread: `t${index}`, text: "do you have any kettles under $120" } }),
      );
    }
    return [await peer("The floor", "/floor"), await peer("LangGraph", "/langgraph")] as const;
  });
  const compare = (what: string, ratio: number, target: number): void =>
    print(what, `${ratio.toFixed(2)}×`, ratio >= target);
  compare("Against the floor", (product.early + product.late) / (floor.early + floor.late), 0.4);
  compare("Against LangGraph at turn 10", product.early / graph.early, 1);
  compare("Against LangGraph at turn 200", product.late / graph.late, 5);
}
