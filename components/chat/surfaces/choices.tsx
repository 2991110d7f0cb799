import { clsx } from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { SurfaceProps } from "./surface-props";

export function ChoicesSurface({ surface, fate, send }: SurfaceProps<"choices">): ReactNode {
  const usable = send && fate.is === "open";
  return (
    <div className="flex flex-wrap gap-1.5">
      {surface.options.map(({ label, value }) => {
        const picked = fate.is === "picked" && fate.value === value;
        return (
          <button
            key={`${label}:${value}`}
            type="button"
            disabled={!usable}
            onClick={() => send?.({ choice: value }, label)}
            className={clsx(
              "wrap-anywhere flex items-center gap-1.5 rounded-2xl border text-left transition-colors",
              usable
                ? "min-h-9 border-accent-ink/35 px-3.5 py-1 font-medium text-accent-ink text-base hover:bg-accent-soft"
                : "min-h-7 px-2.5 text-sm",
              !usable && (picked ? "border-transparent bg-accent-soft text-accent-ink" : "text-faint"),
            )}
          >
            {picked && <Check aria-label="Chosen:" className="size-3.5 shrink-0" />}
            {label}
          </button>
        );
      })}
    </div>
  );
}

export function ConstraintsSurface({ surface, fate, send }: SurfaceProps<"constraints">): ReactNode {
  const chip = "wrap-anywhere flex min-h-7 items-center gap-1 rounded-md bg-sunken px-2 text-left text-muted text-sm";
  return (
    <ul aria-label="Looking for" className="flex flex-wrap gap-1.5">
      {surface.options.map(({ label, value }) => (
        <li key={value}>
          {send && fate.is === "open" ? (
            <button
              type="button"
              aria-label={`Remove “${label}”`}
              onClick={() => send({ choice: value }, `Remove “${label}”`)}
              className={clsx(chip, "hover:bg-hover hover:text-ink")}
            >
              {label}
              <X aria-hidden className="size-3.5 shrink-0" />
            </button>
          ) : (
            <span className={chip}>{label}</span>
          )}
        </li>
      ))}
    </ul>
  );
}
