import { type CallTool, factOf, SubjectPaused } from "@/lib/assistant/tools/call";
import { TOOLS } from "@/lib/assistant/tools/registry";
import type { Tool, ToolCtx } from "@/lib/assistant/tools/tool";
import type { Json } from "@/lib/core/json";
import type { ToolRun } from "@/lib/core/vocabulary/decision";
import { inSpan } from "@/lib/platform/telemetry/spans";

/** As it will be stored, so that a flow sees the same now as in a replay. */
function recorded(value: unknown): Json {
  return JSON.parse(JSON.stringify(value ?? null));
}

function isRefusal(output: Json): boolean {
  return typeof output === "object" && output !== null && "ok" in output && output.ok === false;
}

/** The `call` of a live turn. Each run is added to `runs`, which the decision saves. */
export function liveTools(ctx: ToolCtx, runs: ToolRun[]): CallTool {
  let started = 0;
  return async (name, input) => {
    const tool = TOOLS[name] as Tool<unknown>;
    const began = performance.now();
    const number = ++started;
    const id = `${ctx.position}.${number}`;
    const keep = (fields: Pick<ToolRun, "status" | "output" | "paused">): void => {
      runs[number - 1] = {
        id,
        tool: name,
        input: recorded(input),
        ms: Math.round((performance.now() - began) * 10) / 10,
        ...fields,
      };
    };
    try {
      const output = recorded(await inSpan(ctx.tx, `tool ${name}`, {}, () => tool.run(ctx, input)));
      keep({ output, paused: false, status: isRefusal(output) ? "blocked" : (tool.status ?? "completed") });
      return factOf(output as never, id);
    } catch (error) {
      if (error instanceof SubjectPaused) keep({ output: error.subjects, paused: true, status: "blocked" });
      throw error;
    }
  };
}
