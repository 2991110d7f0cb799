"use client";

import { type ReactNode, useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input, type Option, Select, Textarea } from "@/components/ui/field";
import { Switch } from "@/components/ui/switch";
import { fieldToMinor, toDecimal } from "@/lib/core/money";
import { shopSetting } from "@/lib/core/settings/shop";
import { useSetting } from "./use-setting";

export type FieldOf<Name extends string, Value> = { name: Name; label: string; hint?: ReactNode } & (
  | { type: "text" | "textarea" | "lines"; placeholder?: string }
  | { type: "number"; unit?: string }
  | { type: "money" | "switch" | "colour" }
  | { type: "select" | "checkboxes"; options: readonly Option[] }
  | { type: "custom"; render(value: Value, onChange: (value: Value) => void, error?: string): ReactNode }
);

type ControlProps = { value: unknown; onChange: (value: unknown) => void };

function stringsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

/** What is typed ("12.", a blank line) is kept while the field has focus, though the value cannot hold it. */
function useTyped(
  stored: string,
  onType: (typed: string) => void,
): { value: string; onChange: (event: { target: { value: string } }) => void; onBlur: () => void } {
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? stored,
    onChange({ target }) {
      setTyped(target.value);
      onType(target.value);
    },
    onBlur: () => setTyped(null),
  };
}

function LinesControl({ value, onChange, placeholder }: ControlProps & { placeholder?: string }): ReactNode {
  const typed = useTyped(stringsOf(value).join("\n"), (text) =>
    onChange(text.split("\n").flatMap((line) => line.trim() || [])),
  );
  return <Textarea {...typed} placeholder={placeholder} />;
}

function WithUnit({ unit, children }: { unit?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center gap-2 text-muted">
      {children}
      {unit}
    </div>
  );
}

function MoneyControl({ value, onChange, currency }: ControlProps & { currency: string }): ReactNode {
  // Text that is not an amount goes on as text, for the schema to refuse.
  const typed = useTyped(typeof value === "number" ? toDecimal(value, currency) : String(value ?? ""), (text) =>
    onChange(text.trim() === "" ? null : (fieldToMinor(text, currency) ?? text)),
  );
  return (
    <WithUnit unit={currency}>
      <Input {...typed} inputMode="decimal" className="w-32 tabular-nums" />
    </WithUnit>
  );
}

function ShopMoneyControl(props: ControlProps): ReactNode {
  const currency = useSetting(shopSetting).data?.currency;
  return currency ? <MoneyControl {...props} currency={currency} /> : <Input disabled className="w-32" />;
}

function Group({
  field,
  error,
  children,
}: {
  field: { label: string; hint?: ReactNode };
  error?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-1">
      <legend className="mb-1 font-medium">{field.label}</legend>
      {children}
      {(error || field.hint) && (
        <p className={error ? "text-danger text-xs" : "text-faint text-xs"}>{error || field.hint}</p>
      )}
    </fieldset>
  );
}

function PlainControl({ field, value, onChange }: ControlProps & { field: FieldOf<string, unknown> }): ReactNode {
  const text = {
    value: String(value ?? ""),
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  switch (field.type) {
    case "textarea":
      return <Textarea {...text} placeholder={field.placeholder} />;
    case "lines":
      return <LinesControl value={value} onChange={onChange} placeholder={field.placeholder} />;
    case "select":
      return <Select {...text} options={field.options} className="max-w-sm" />;
    case "money":
      return <ShopMoneyControl value={value} onChange={onChange} />;
    case "number":
      return (
        <WithUnit unit={field.unit}>
          <Input
            type="number"
            step="any"
            value={text.value}
            onChange={({ target }) => onChange(target.value === "" ? null : target.valueAsNumber)}
            className="w-32 tabular-nums"
          />
        </WithUnit>
      );
    case "colour":
      return (
        <div className="flex gap-2">
          <Input {...text} className="w-32 font-mono" />
          <input
            type="color"
            aria-label="Open the picker"
            {...text}
            className="h-8 w-10 cursor-pointer rounded-md border border-line-strong p-0.5"
          />
        </div>
      );
    default:
      return (
        <Input {...text} placeholder={"placeholder" in field ? field.placeholder : undefined} className="max-w-sm" />
      );
  }
}

export function SettingControl({
  field,
  value,
  error,
  onChange,
}: ControlProps & { field: FieldOf<string, unknown>; error?: string }): ReactNode {
  if (field.type === "switch")
    return (
      <Switch label={field.label} hint={error ?? field.hint} checked={value === true} onCheckedChange={onChange} />
    );
  if (field.type === "custom")
    return (
      <Group field={field} error={error}>
        {field.render(value, onChange, error)}
      </Group>
    );
  if (field.type === "checkboxes") {
    const ticked = stringsOf(value);
    return (
      <Group field={field} error={error}>
        {field.options.map((option) => (
          <Checkbox
            key={option.value}
            label={option.label}
            checked={ticked.includes(option.value)}
            onCheckedChange={(on) =>
              onChange(on ? [...ticked, option.value] : ticked.filter((each) => each !== option.value))
            }
          />
        ))}
      </Group>
    );
  }
  return (
    <Field label={field.label} hint={field.hint} error={error}>
      <PlainControl field={field} value={value} onChange={onChange} />
    </Field>
  );
}
