import { type Command, usageOf } from "./command";

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function generalHelp(commands: [string, Command][]): string {
  return [
    "Throughline: a self-hosted shop assistant and its console.",
    "Usage: throughline [COMMAND] [OPTIONS]",
    `Commands:\n${columns(commands.map(([name, command]) => [usageOf(name, command), command.summary]))}`,
    `Options:\n${columns([
      ["--help", "Show this, or the options of a command"],
      ["--version", "Show the version"],
    ])}`,
    "Settings come from the environment, and from a .env file in the current folder.",
  ].join("\n\n");
}

export function commandHelp(name: string, command: Command): string {
  const options = Object.entries(command.options ?? {}).map(([key, { about, value }]): [string, string] => [
    value ? `--${key} ${value}` : `--${key}`,
    about,
  ]);
  const sections = [`Usage: throughline ${usageOf(name, command)}`, `${command.summary}.`];
  return (options.length > 0 ? [...sections, `Options:\n${columns(options)}`] : sections).join("\n\n");
}
