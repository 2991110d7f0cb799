import { readFile, stat } from "node:fs/promises";
import { SetupError } from "./setup-error";

/** Reads a file that a command was given. One that is past the limit is refused unread. */
export async function readInputFile(path: string, maxBytes: number): Promise<Buffer> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new SetupError(code === "ENOENT" ? `There is no file ${path}.` : `${path} cannot be read (${code}).`);
  };
  const { size } = await stat(path).catch(unreadable);
  if (size > maxBytes) throw new SetupError(`${path} is past the limit of ${maxBytes / 2 ** 20} MB.`);
  return readFile(path).catch(unreadable);
}
