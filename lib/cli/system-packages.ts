import { createInterface } from "node:readline/promises";
import { findOnPath, isRoot, runOrStop } from "./programs";
import { SetupError } from "./setup-error";

export type SystemPackage = { name: string; apt: string[]; brew: string[] };

function installCommands(wanted: SystemPackage): string[][] {
  if (findOnPath("brew")) return [["brew", "install", ...wanted.brew]];
  if (!findOnPath("apt-get")) return [];
  const apt = isRoot() ? ["apt-get"] : ["sudo", "apt-get"];
  return [
    [...apt, "update"],
    [...apt, "install", "-y", "--no-install-recommends", ...wanted.apt],
  ];
}

async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Installs through Homebrew or apt. On a terminal it asks first; without one it never uses sudo. */
export async function installSystemPackage(wanted: SystemPackage): Promise<void> {
  const commands = installCommands(wanted);
  if (commands.length === 0) {
    throw new SetupError(`${wanted.name} is not installed: install it with your system's package manager.`);
  }
  const line = commands.map((words) => words.join(" ")).join(" && ");
  const allowed = process.stdin.isTTY
    ? await agrees(`${wanted.name} is not installed. Run "${line}"?`)
    : !line.startsWith("sudo");
  if (!allowed) throw new SetupError(`${wanted.name} is not installed: run "${line}" and try again.`);

  console.log(`Installing ${wanted.name}: ${line}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const [program = "", ...args] of commands) await runOrStop(program, args, { env, stdio: "inherit" });
}
