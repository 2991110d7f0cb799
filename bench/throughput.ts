import { importCatalog } from "./support/catalog";
import { CpuAccount } from "./support/cpu";
import { millisecondsOf, print, times } from "./support/figures";
import { call } from "./support/http";
import { requireFullWork, type Server, type Shop, startPeers, startShop, using, webServerPid } from "./support/servers";
import { Shopper } from "./support/shopper";

const CONVERSATIONS = 32;
const WARM_UP_TURNS = 60;
/** Two whole purchases. */
const WINDOW = 20;
const ROUNDS = 5;
const TURNS_TIMED = CONVERSATIONS * WINDOW * ROUNDS;
const LATE_START = 200 - (WINDOW * ROUNDS) / 2;

type TakeTurn = () => Promise<unknown>;
/** `arrive` starts a conversation. */
type Entrant = { name: string; pid: number; arrive(): Promise<TakeTurn> };

function takeTurns(conversations: TakeTurn[], turns: number): Promise<number> {
  return millisecondsOf(() =>
    Promise.all(
      conversations.map(async (takeTurn) => {
        for (let turn = 0; turn < turns; turn++) await takeTurn();
      }),
    ),
  );
}

async function crowd({ arrive }: Entrant, turnsTaken: number): Promise<TakeTurn[]> {
  const conversations = await Promise.all(times(CONVERSATIONS, arrive));
  await takeTurns(conversations, turnsTaken);
  return conversations;
}

type Result = { perSecond: number; cpu: string };

/** The entrants alternate, since a shared machine's speed drifts from minute to minute. */
async function race(entrants: Entrant[], crowdOf: (entrant: Entrant) => Promise<TakeTurn[]>): Promise<Result[]> {
  const lanes = entrants.map((entrant) => ({ entrant, ms: 0, cpu: new CpuAccount(entrant.pid) }));
  for (let round = 0; round < ROUNDS; round++)
    for (const lane of lanes) {
      const conversations = await crowdOf(lane.entrant);
      lane.ms += await lane.cpu.count(() => takeTurns(conversations, WINDOW));
    }
  return lanes.map(({ ms, cpu }) => ({ perSecond: (TURNS_TIMED * 1000) / ms, cpu: cpu.describe(TURNS_TIMED) }));
}

async function compare(shop: Shop, peers: Server): Promise<void> {
  let arrivals = 0;
  async function peer(name: string, path: string): Promise<Entrant> {
    await call("PUT", peers.url + path, { body: {} });
    return {
      name,
      pid: peers.pid,
      async arrive() {
        const body = { thread: `t${arrivals++}`, text: "do you have any kettles under $120" };
        return () => call("POST", peers.url + path, { body });
      },
    };
  }
  async function shopper(): Promise<TakeTurn> {
    const arrived = await Shopper.arrive(shop.url, arrivals++ * 7);
    return () => arrived.shop();
  }
  await importCatalog(shop, 1000);
  const entrants = [
    { name: "Throughline", pid: await webServerPid(shop.pid), arrive: shopper },
    await peer("The floor", "/floor"),
    await peer("LangGraph", "/langgraph"),
  ];

  for (const entrant of entrants) await crowd(entrant, WARM_UP_TURNS);
  const early = await race(entrants, (entrant) => crowd(entrant, 0));
  const veterans = new Map<Entrant, TakeTurn[]>();
  for (const entrant of entrants) veterans.set(entrant, await crowd(entrant, LATE_START));
  const late = await race(entrants, async (entrant) => veterans.get(entrant) ?? []);
  await requireFullWork(shop);

  for (const [turn, results] of Object.entries({ 10: early, 200: late }))
    for (const [index, { perSecond, cpu }] of results.entries())
      print(
        `${entrants[index]?.name} at turn ${turn}`,
        `${perSecond.toFixed(0)} turns a second; CPU ms a turn: ${cpu}`,
      );
  function against(what: string, [own, ...others]: Result[], other: number, target: number): void {
    const ratio = (own?.perSecond ?? 0) / (others[other]?.perSecond ?? Number.NaN);
    print(`Against ${what}`, `${ratio.toFixed(2)}×`, ratio >= target);
  }
  against("the floor at turn 10", early, 0, 0.4);
  against("the floor at turn 200", late, 0, 0.4);
  against("LangGraph at turn 10", early, 1, 1);
  against("LangGraph at turn 200", late, 1, 5);
}

export function throughput(serverUrl: string): Promise<void> {
  return using(startShop(serverUrl), (shop) => using(startPeers(serverUrl), (peers) => compare(shop, peers)));
}
