import type { ReactNode } from "react";
import type { JsonChange } from "@/lib/core/json-diff";
import { Value } from "./value";

const SIDES = {
  before: { sign: "−", className: "bg-danger-soft/60" },
  after: { sign: "+", className: "bg-success-soft/60" },
} as const;

type ChangeListProps = { changes: readonly JsonChange[]; names?: Record<keyof typeof SIDES, string> };

/** Old above new. `names` is shown in place of the signs. */
export function ChangeList({ changes, names }: ChangeListProps): ReactNode {
  return (
    <ul className="divide-y overflow-clip rounded-lg border">
      {changes.map((change) => (
        <li key={change.path} className="grid grid-cols-1 sm:grid-cols-[10rem_minmax(0,1fr)]">
          <p className="wrap-anywhere px-3 py-1.5 font-mono text-muted text-xs leading-5">{change.path}</p>
          <div>
            {(["before", "after"] as const).map(
              (side) =>
                (change[side] ?? null) !== null && (
                  <div key={side} className={`flex gap-2 px-3 py-1.5 only:h-full ${SIDES[side].className}`}>
                    {names ? (
                      <span className="w-16 shrink-0 text-muted">{names[side]}</span>
                    ) : (
                      <span role="img" aria-label={side} className="shrink-0 font-mono text-muted">
                        {SIDES[side].sign}
                      </span>
                    )}
                    <div className="wrap-anywhere min-w-0 flex-1 whitespace-pre-line">
                      <Value value={change[side]} />
                    </div>
                  </div>
                ),
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
