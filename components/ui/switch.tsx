"use client";

import { Switch as Radix } from "radix-ui";
import { type ComponentProps, type ReactNode, useId } from "react";

type SwitchProps = ComponentProps<typeof Radix.Root> & { label: string; hint?: ReactNode; hideLabel?: boolean };

export function Switch({ label, hint, hideLabel, ...rest }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="relative flex items-start justify-between gap-4">
      <div className={hideLabel ? "sr-only" : "min-w-0 pt-0.5"}>
        <label htmlFor={id} className="font-medium text-sm">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-faint text-xs">
            {hint}
          </p>
        )}
      </div>
      <Radix.Root
        id={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="group flex h-6 shrink-0 items-center rounded-full disabled:opacity-50"
        {...rest}
      >
        <span className="flex h-5 w-8.5 items-center rounded-full bg-control px-0.5 transition-colors group-data-[state=checked]:bg-accent">
          <Radix.Thumb className="size-4 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-3.5" />
        </span>
      </Radix.Root>
    </div>
  );
}
