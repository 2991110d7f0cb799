import { randomUUID } from "node:crypto";
import { access, constants, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { lock } from "proper-lockfile";

/** Shared by every shop, replica and test run of one user. Everything in it can be made again. */
export const USER_CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "throughline");

const LOCK_POLL_MS = 250;
const LOCK_WAIT_MS = 10 * 60_000;

/** A reader sees the whole file or none of it. */
export async function writeWhole(file: string, bytes: Uint8Array): Promise<void> {
  const partial = `${file}.${randomUUID()}.partial`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(partial, bytes);
  await rename(partial, file);
}

/**
 * Runs `make` in one process while the others wait for its result. The cache only saves time: an unreadable file is
 * made again, and on a read-only disk every process makes its own.
 */
export async function cached<T>(file: string, make: () => Promise<T>): Promise<T> {
  const found = await readCached<T>(file);
  if (found) return found;
  const release = await lockFor(file).catch(() => null);
  if (!release) return make();
  try {
    const madeMeanwhile = await readCached<T>(file);
    if (madeMeanwhile) return madeMeanwhile;
    const made = await make();
    await writeWhole(file, serialize(made)).catch(() => undefined);
    return made;
  } finally {
    await release().catch(() => undefined);
  }
}

function readCached<T>(file: string): Promise<T | null> {
  return readFile(file)
    .then((bytes): T => deserialize(bytes))
    .catch(() => null);
}

async function lockFor(file: string): Promise<() => Promise<void>> {
  const folder = path.dirname(file);
  await mkdir(folder, { recursive: true });
  // The lock retries on any error, so a folder that cannot be written to must fail before it.
  await access(folder, constants.W_OK);
  return lock(file, {
    realpath: false,
    retries: { retries: LOCK_WAIT_MS / LOCK_POLL_MS, factor: 1, minTimeout: LOCK_POLL_MS },
    // Losing the lock means that two processes make the same file, which is harmless.
    onCompromised: () => undefined,
  });
}
