import type { Interpreter } from "./interpreter";
import { interpretLocally } from "./local";

export const understand: Interpreter = interpretLocally;
