import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";

/** Linux counts a thread's time in hundredths of a second. */
const TICK_MS = 10;

/** CPU milliseconds so far: of each of the server's threads by its id, of this process, and of the whole machine. */
function read(pid: number): Map<string, number> {
  const threads = readdirSync(`/proc/${pid}/task`).map((id): [string, number] => {
    const [user, system] =
      readFileSync(`/proc/${pid}/task/${id}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
    return [id, (Number(user) + Number(system)) * TICK_MS];
  });
  const { user, system } = process.cpuUsage();
  return new Map([
    ...threads,
    ["load", (user + system) / 1000],
    ["idle", cpus().reduce((sum, { times }) => sum + times.idle, 0)],
    ["all", performance.now() * cpus().length],
  ]);
}

/** Where the machine's time goes while a server works. Only Linux tells the time of each thread. */
export class CpuAccount {
  private readonly spent = new Map<string, number>();

  constructor(private readonly pid: number) {}

  async count<T>(work: () => Promise<T>): Promise<T> {
    if (process.platform !== "linux") return work();
    const before = read(this.pid);
    const result = await work();
    for (const [key, ms] of read(this.pid))
      this.spent.set(key, (this.spent.get(key) ?? 0) + ms - (before.get(key) ?? 0));
    return result;
  }

  /** In milliseconds of one core, for each of `turns`. */
  describe(turns: number): string {
    const { load = 0, idle = 0, all = 0, [this.pid]: main = 0, ...others } = Object.fromEntries(this.spent);
    if (all === 0) return "not measured here";
    const beside = Object.values(others).reduce((sum, ms) => sum + ms, 0);
    const busiest = Math.max(...Object.values(others));
    return Object.entries({
      "main thread": main,
      "busiest other thread": busiest,
      "other threads": beside - busiest,
      "PostgreSQL and the system": all - idle - load - main - beside,
      load,
      idle,
    })
      .map(([part, ms]) => `${part} ${(ms / turns).toFixed(1)}`)
      .join(", ");
  }
}
