import type { Actor } from "@/lib/core/vocabulary/actor";
import type { ToolRunStatus } from "@/lib/core/vocabulary/decision";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Tx } from "@/lib/platform/context";
import type { Grants } from "./grants";

export type ToolCtx = {
  /** The transaction that commits the turn. */
  tx: Tx;
  actor: Actor;
  position: number;
  grants: Grants;
  /** Stops the flow if staff have taken over one of these. Call it before telling of a subject or editing it. */
  guard(subjects: Subject[]): Promise<void>;
};

/** Input and output are plain JSON, because they are recorded and replayed. Keep them small: they are kept for good. */
export type Tool<Input = never, Output = unknown> = {
  run(ctx: ToolCtx, input: Input): Promise<Output>;
  /** The status of a run that is not refused. `completed` unless given. */
  status?: Extract<ToolRunStatus, "planned" | "deferred">;
};

export function tool<Input, Output>(run: Tool<Input, Output>["run"], status?: Tool["status"]): Tool<Input, Output> {
  return { run, status };
}
