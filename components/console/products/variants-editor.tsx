"use client";

import { Plus, X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { LIMITS } from "@/lib/core/limits";
import { toDraft, type VariantDraft } from "./variant-drafts";

type Props = {
  optionNames: string[];
  currency: string;
  drafts: VariantDraft[];
  onChange: (drafts: VariantDraft[]) => void;
};

const AMOUNT = { inputMode: "decimal", className: "w-20 text-right tabular-nums" } as const;

const FIELDS: { field: "sku" | "price" | "was" | "stock"; label: string; input: ComponentProps<"input"> }[] = [
  { field: "price", label: "Price", input: { ...AMOUNT, required: true } },
  { field: "was", label: "Was", input: AMOUNT },
  {
    field: "stock",
    label: "Stock",
    input: { type: "number", min: 0, max: LIMITS.stockUnits, placeholder: "No limit", className: "w-22 tabular-nums" },
  },
  { field: "sku", label: "SKU", input: { maxLength: LIMITS.productNameCharacters, className: "w-full min-w-40" } },
];

export function VariantsEditor({ optionNames, currency, drafts, onChange }: Props): ReactNode {
  const edit = (draft: VariantDraft, fields: Partial<VariantDraft>): void =>
    onChange(drafts.map((each) => (each === draft ? { ...draft, ...fields } : each)));
  const add = (): void =>
    onChange([
      ...drafts,
      { ...toDraft(Math.max(...drafts.map(({ key }) => key)) + 1, currency), price: drafts.at(-1)?.price ?? "" },
    ]);

  return (
    <div>
      <div className="relative -mx-0.5 max-h-52 overflow-auto">
        <table aria-label="Variants" className="w-full border-separate border-spacing-0.5">
          <thead className="sticky top-0 bg-raised">
            <tr className="text-left text-faint text-xs *:font-medium">
              {optionNames.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
              {FIELDS.map(({ field, label }) => (
                <th key={field} scope="col">
                  {field === "price" ? `${label} (${currency})` : label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {drafts.map((draft, row) => (
              <tr key={draft.key}>
                {optionNames.map((name, index) => (
                  <td key={name} className="w-0">
                    <Input
                      aria-label={`${name} of variant ${row + 1}`}
                      className="w-20"
                      maxLength={LIMITS.productNameCharacters}
                      value={draft.options[index] ?? ""}
                      onChange={({ target }) =>
                        edit(draft, {
                          options: optionNames.map((_, at) =>
                            at === index ? target.value : (draft.options[at] ?? ""),
                          ),
                        })
                      }
                    />
                  </td>
                ))}
                {FIELDS.map(({ field, label, input }) => (
                  <td key={field} className={field === "sku" ? undefined : "w-0"}>
                    <Input
                      aria-label={`${label} of variant ${row + 1}`}
                      {...input}
                      value={draft[field]}
                      onChange={({ target }) => edit(draft, { [field]: target.value })}
                    />
                  </td>
                ))}
                {drafts.length > 1 && (
                  <td className="w-0">
                    <IconButton
                      size="sm"
                      icon={X}
                      label={`Remove variant ${row + 1}`}
                      onClick={() => onChange(drafts.filter((each) => each !== draft))}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {optionNames.length > 0 && (
        <Button size="sm" variant="ghost" icon={Plus} className="mt-1" onClick={add}>
          Add a variant
        </Button>
      )}
    </div>
  );
}
