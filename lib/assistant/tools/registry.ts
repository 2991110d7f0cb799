import { ACTION_TOOLS } from "./actions/registry";
import type { Tool } from "./tool";

export const TOOLS = {
  ...ACTION_TOOLS,
} satisfies Record<string, Tool>;
