"use client";

import { Check, Minus } from "lucide-react";
import { Checkbox as Radix } from "radix-ui";
import { type ComponentProps, type ReactNode, useId } from "react";

type CheckboxProps = Omit<ComponentProps<typeof Radix.Root>, "onCheckedChange"> & {
  label: string;
  hideLabel?: boolean;
  onCheckedChange?: (checked: boolean) => void;
};

export function Checkbox({ label, hideLabel, onCheckedChange, ...rest }: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <span className="relative inline-flex items-center gap-1 align-middle">
      <Radix.Root
        id={id}
        onCheckedChange={(checked) => onCheckedChange?.(checked === true)}
        className="group grid size-6 shrink-0 place-items-center rounded-md disabled:opacity-50"
        {...rest}
      >
        <span className="grid size-4 place-items-center rounded-sm border border-accent bg-accent text-on-accent group-data-[state=unchecked]:border-control group-data-[state=unchecked]:bg-surface">
          <Radix.Indicator>
            {rest.checked === "indeterminate" ? (
              <Minus className="size-3" strokeWidth={3} />
            ) : (
              <Check className="size-3" strokeWidth={3} />
            )}
          </Radix.Indicator>
        </span>
      </Radix.Root>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm"}>
        {label}
      </label>
    </span>
  );
}
