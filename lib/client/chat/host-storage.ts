import { z } from "zod";
import type { KeyedStorage } from "./device-store";

const keptSchema = z.object({
  type: z.literal("throughline:kept"),
  entries: z.array(z.tuple([z.string(), z.string().nullable()])),
});

/**
 * A browser that blocks third-party cookies also denies the widget's frame its storage, and a guest would lose
 * their cart with every page. The loader then keeps the values in the host site's storage, and this is their copy.
 */
export class HostStorage implements KeyedStorage {
  private readonly items = new Map<string, string>();
  private origin: string | null = null;

  /** The frame's own where it has one, since the host's scripts cannot read that. */
  readonly unlessOwn = (): KeyedStorage => {
    try {
      return window.localStorage;
    } catch {
      return this;
    }
  };

  /** Takes what the host had kept, or what another of its tabs has changed. False for any other message. */
  receive({ data, origin }: Pick<MessageEvent, "data" | "origin">): boolean {
    const kept = keptSchema.safeParse(data).data;
    if (!kept) return false;
    this.origin = origin;
    for (const [key, value] of kept.entries) this.copy(key, value);
    return true;
  }

  get length(): number {
    return this.items.size;
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, value: string | null): void {
    if (this.origin === null) throw new Error("The host site has no storage either");
    this.copy(key, value);
    window.parent.postMessage({ type: "throughline:keep", key, value }, this.origin);
  }

  removeItem(key: string): void {
    this.setItem(key, null);
  }

  private copy(key: string, value: string | null): void {
    if (value === null) this.items.delete(key);
    else this.items.set(key, value);
  }
}
