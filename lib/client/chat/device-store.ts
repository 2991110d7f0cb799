export type KeyedStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/**
 * What the chat keeps on this device, shared by its tabs. A browser may deny storage to a frame or run out
 * of it; values then stay in memory, and `durable` turns false so that the chat stops promising a reload is safe.
 */
export class DeviceStore {
  durable = true;
  private readonly memory = new Map<string, unknown>();
  private readonly prefix: string;

  constructor(
    namespace: string,
    private readonly storage: () => KeyedStorage = () => window.localStorage,
  ) {
    this.prefix = `throughline:${namespace}:`;
  }

  read(key: string): unknown {
    if (this.memory.has(key)) return this.memory.get(key);
    try {
      return JSON.parse(this.storage().getItem(this.prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.storage().setItem(this.prefix + key, JSON.stringify(value));
      this.memory.delete(key);
    } catch {
      this.durable = false;
      this.memory.set(key, value);
    }
  }

  remove(key: string): void {
    this.memory.delete(key);
    if (this.storedKeys().includes(key)) this.storage().removeItem(this.prefix + key);
  }

  keys(startingWith = ""): string[] {
    return [...new Set([...this.storedKeys(), ...this.memory.keys()])].filter((key) => key.startsWith(startingWith));
  }

  clear(startingWith = ""): void {
    for (const key of this.keys(startingWith)) this.remove(key);
  }

  private storedKeys(): string[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}
