"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { errorMessage } from "@/components/ui/error-message";
import { Select } from "@/components/ui/field";
import { SearchBox } from "@/components/ui/filter-bar";
import { useApi } from "@/lib/client/api/hooks";
import { findOrderVariantsContract } from "@/lib/core/contracts/after-sale";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import { formatMoney } from "@/lib/core/money";
import type { Line } from "./line-units";

type Variant = ResponseOf<typeof findOrderVariantsContract>["items"][number];

const isSoldOut = ({ stock }: Variant): boolean => stock !== null && stock <= 0;

function offerOf(variant: Variant, currency: string): string {
  const left = isSoldOut(variant) ? "sold out" : variant.stock !== null && `${variant.stock} in stock`;
  return [formatMoney(variant.priceMinor, currency), left].filter(Boolean).join(" · ");
}

type SelectProps = {
  order: OrderDetail;
  line: Pick<Line, "id" | "title" | "variantId">;
  /** What the line's own variant is called, which is the choice of `undefined`. */
  ownLabel: string;
  value: string | undefined;
  onChange: (variantId: string | undefined) => void;
};

/** Among the variants of a line's product. It is plain text where there is no other. */
export function VariantSelect({ order, line, ownLabel, value, onChange }: SelectProps): ReactNode {
  const found = useApi(findOrderVariantsContract, { params: { id: order.id }, query: { lineId: line.id } }).data;
  const others = found?.items.filter(({ variantId }) => variantId !== line.variantId) ?? [];
  if (others.length === 0) return <span className="wrap-anywhere min-w-0 flex-1">{ownLabel}</span>;
  return (
    <Select
      aria-label={`Variant in place of ${line.title}`}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || undefined)}
      className="flex-1"
    >
      <option value="">{ownLabel}</option>
      {others.map((variant) => (
        <option key={variant.variantId} value={variant.variantId} disabled={isSoldOut(variant)}>
          {variant.title} · {offerOf(variant, order.currency)}
        </option>
      ))}
    </Select>
  );
}

type SearchProps = { order: OrderDetail; onPick: (variant: Variant) => void };

export function VariantSearch({ order: { id, currency }, onPick }: SearchProps): ReactNode {
  const [typed, setTyped] = useState("");
  const q = typed.trim();
  const { data, error } = useApi(findOrderVariantsContract, { params: { id }, query: { q } }, { enabled: q !== "" });
  return (
    // Enter searches, and must not send the form around it.
    <search
      onKeyDownCapture={(event) =>
        event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <SearchBox label="Find an item to add" value={typed} onChange={setTyped} className="w-full" />
      {error && <p className="mt-1 text-danger text-xs">{errorMessage(error)}</p>}
      {data?.items.length === 0 && <p className="mt-1 text-faint text-xs">Nothing on sale matches that.</p>}
      <ul className="mt-1 max-h-48 divide-y overflow-y-auto empty:hidden">
        {data?.items.map((variant) => (
          <li key={variant.variantId} className="flex items-center gap-2 py-1.5">
            <span className="wrap-anywhere min-w-0 flex-1">
              {variant.title}
              <span className="block text-faint text-xs">{offerOf(variant, currency)}</span>
            </span>
            <Button
              size="sm"
              icon={Plus}
              aria-label={`Add ${variant.title}`}
              disabled={isSoldOut(variant)}
              onClick={() => {
                onPick(variant);
                setTyped("");
              }}
            >
              Add
            </Button>
          </li>
        ))}
      </ul>
    </search>
  );
}
