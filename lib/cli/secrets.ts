import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function appSecretPath(dataDir: string): string {
  return join(dataDir, "app-secret");
}

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

export function readSecret(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

/** The secret in this file, which gets `initial` if it does not exist yet. */
export function keepSecret(path: string, initial: string = newSecret()): string {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const draft = `${path}.${randomUUID()}`;
    writeFileSync(draft, `${initial}\n`, { mode: 0o600, flush: true });
    try {
      // A link appears whole or not at all, and never replaces the secret of a process that got there first.
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, "utf8").trim();
}
