import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findOnPath, isRoot, pathFolders, runOrStop, runProgram } from "@/lib/cli/programs";
import { SetupError } from "@/lib/cli/setup-error";
import { installSystemPackage } from "@/lib/cli/system-packages";

export type Installation = { folder: string; major: number };

export const OLDEST_MAJOR = 15;

/** Debian, Homebrew (Apple silicon, then Intel) and Red Hat keep each version in a folder of its own, off the PATH. */
const VERSIONED_FOLDERS: [parent: string, name: RegExp][] = [
  ["/usr/lib/postgresql", /^\d+$/],
  ["/opt/homebrew/opt", /^postgresql(@\d+)?$/],
  ["/usr/local/opt", /^postgresql(@\d+)?$/],
  ["/usr", /^pgsql-\d+$/],
];

/** Root's home is closed to the user that the server runs as. */
function condaPrefix(): string {
  return isRoot() ? "/opt/throughline/postgresql" : join(homedir(), ".local/share/throughline/postgresql");
}

function candidateFolders(): string[] {
  const versioned = VERSIONED_FOLDERS.filter(([parent]) => existsSync(parent)).flatMap(([parent, name]) =>
    readdirSync(parent)
      .filter((entry) => name.test(entry))
      .map((entry) => join(parent, entry, "bin")),
  );
  return [...new Set([...versioned, ...pathFolders(), join(condaPrefix(), "bin")])];
}

/** Every supported installation that has this program, the newest first. */
export async function findInstallations(program: "pg_ctl" | "pg_dump"): Promise<Installation[]> {
  const found = await Promise.all(
    candidateFolders()
      .filter((folder) => existsSync(join(folder, program)))
      .map(async (folder) => {
        const { output } = await runProgram(join(folder, program), ["--version"]);
        return { folder, major: Number(/\(PostgreSQL\) (\d+)/.exec(output)?.[1]) };
      }),
  );
  return found.filter(({ major }) => major >= OLDEST_MAJOR).sort((a, b) => b.major - a.major);
}

async function installServer(): Promise<void> {
  if (!findOnPath("micromamba")) {
    return installSystemPackage({ name: "PostgreSQL", apt: ["postgresql"], brew: ["postgresql@17"] });
  }
  console.log(`Installing PostgreSQL from conda-forge into ${condaPrefix()}`);
  await runOrStop("micromamba", ["create", "-y", "-p", condaPrefix(), "-c", "conda-forge", "postgresql"]);
}

/** The newest server on this machine, installed now if there is none. */
export async function newestServer(): Promise<Installation> {
  const [present] = await findInstallations("pg_ctl");
  if (present) return present;
  await installServer();
  const [installed] = await findInstallations("pg_ctl");
  if (installed) return installed;
  throw new SetupError(`PostgreSQL ${OLDEST_MAJOR} or newer is needed: install it, or set DATABASE_URL.`);
}

/** A cluster can be opened only by the major version that made it. */
export async function serverOfMajor(major: number, clusterDir: string): Promise<Installation> {
  const match = (await findInstallations("pg_ctl")).find((each) => each.major === major);
  if (match) return match;
  throw new SetupError(
    `The database in ${clusterDir} was made by PostgreSQL ${major}, which is no longer installed: install that version again.`,
  );
}
