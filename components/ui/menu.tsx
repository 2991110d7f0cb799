"use client";

import { clsx } from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu, Popover as RadixPopover } from "radix-ui";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import type { Option } from "./field";

const FLOATING = "z-50 animate-appear overflow-y-auto rounded-lg border bg-raised shadow-overlay outline-none";
const ITEM =
  "flex h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 text-sm outline-none data-highlighted:bg-hover data-disabled:cursor-default data-disabled:opacity-50";

type MenuProps = { trigger: ReactElement; align?: "start" | "end"; children: ReactNode };

export function Menu({ trigger, align = "end", children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className={clsx(FLOATING, "max-h-(--radix-dropdown-menu-content-available-height) min-w-48 p-1")}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

type MenuItemProps = ComponentProps<typeof DropdownMenu.Item> & { icon?: LucideIcon; danger?: boolean };

export function MenuItem({ icon: Icon, danger, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item className={clsx(ITEM, danger && "text-danger")} {...rest}>
      {Icon && <Icon aria-hidden className="size-4 opacity-70" />}
      {children}
    </DropdownMenu.Item>
  );
}

type MenuChoicesProps<Value extends string> = {
  label: string;
  value: Value;
  options: readonly (Option<Value> & { lang?: string })[];
  onChange: (value: Value) => void;
};

export function MenuChoices<Value extends string>({
  label,
  value,
  options,
  onChange,
}: MenuChoicesProps<Value>): ReactNode {
  return (
    <DropdownMenu.RadioGroup value={value} aria-label={label}>
      <DropdownMenu.Label className="px-2 py-1 text-faint text-xs">{label}</DropdownMenu.Label>
      {options.map((option) => (
        <DropdownMenu.RadioItem
          key={option.value}
          value={option.value}
          lang={option.lang}
          onSelect={() => onChange(option.value)}
          className={ITEM}
        >
          {option.label}
          <DropdownMenu.ItemIndicator className="ml-auto">
            <Check aria-hidden className="size-3.5" />
          </DropdownMenu.ItemIndicator>
        </DropdownMenu.RadioItem>
      ))}
    </DropdownMenu.RadioGroup>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1 my-1 border-t" />;
}

type PopoverProps = MenuProps & {
  label: string;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  className?: string;
};

export function Popover({
  trigger,
  label,
  align = "end",
  open,
  onOpenChange,
  className = "w-80 p-3",
  children,
}: PopoverProps): ReactNode {
  return (
    <RadixPopover.Root open={open} onOpenChange={onOpenChange}>
      <RadixPopover.Trigger asChild>{trigger}</RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content
          aria-label={label}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className={clsx(
            FLOATING,
            "max-h-(--radix-popover-content-available-height) max-w-[calc(100vw-1rem)]",
            className,
          )}
        >
          {children}
        </RadixPopover.Content>
      </RadixPopover.Portal>
    </RadixPopover.Root>
  );
}
