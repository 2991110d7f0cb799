"use client";

import { clsx } from "clsx";
import { Tabs as Radix, ToggleGroup } from "radix-ui";
import type { ReactNode } from "react";
import type { Option } from "./field";

type Picker<Value extends string> = {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly (Option<Value> & { count?: number })[];
  className?: string;
};

function pick<Value extends string>({ options, onChange }: Picker<Value>, value: string): void {
  const picked = options.find((option) => option.value === value);
  if (picked) onChange(picked.value);
}

function Count({ count }: { count?: number }): ReactNode {
  return count === undefined ? null : <span className="font-normal text-faint text-xs tabular-nums">{count}</span>;
}

/** `children` is the panel of the current tab. */
export function Tabs<Value extends string>(
  props: Picker<Value> & { listClassName?: string; panelClassName?: string; children: ReactNode },
): ReactNode {
  const { label, value, options, className, listClassName, panelClassName = "pt-4", children } = props;
  return (
    <Radix.Root
      value={value}
      onValueChange={(next) => pick(props, next)}
      className={clsx("flex min-h-0 flex-col", className)}
    >
      <Radix.List
        aria-label={label}
        className={clsx("flex shrink-0 gap-4 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]", listClassName)}
      >
        {options.map((option) => (
          <Radix.Trigger
            key={option.value}
            value={option.value}
            className="flex h-9 min-w-6 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {option.label} <Count count={option.count} />
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={value} className={clsx("min-h-0 flex-1 -outline-offset-2", panelClassName)}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

/** One of a few, side by side: a view or a period. */
export function Segmented<Value extends string>(props: Picker<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={props.label}
      value={props.value}
      onValueChange={(next) => pick(props, next)}
      className={clsx("inline-flex max-w-full gap-0.5 overflow-x-auto rounded-lg bg-sunken p-0.5", props.className)}
    >
      {props.options.map((option) => (
        <ToggleGroup.Item
          key={option.value}
          value={option.value}
          className="flex h-7 flex-auto items-center justify-center gap-1.5 whitespace-nowrap rounded-md border border-transparent px-2.5 font-medium text-muted -outline-offset-1 hover:text-ink aria-checked:border-line-strong aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-control"
        >
          {option.label} <Count count={option.count} />
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
