"use client";

import type { ReactNode } from "react";
import { Input } from "@/components/ui/field";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import type { LineUnits } from "@/lib/core/vocabulary/orders";

export type Line = OrderDetail["lines"][number];

/** So many units of each line, without the lines that have none. */
export function unitsOf(lines: Line[], count: (line: Line) => number): LineUnits[] {
  return lines.map((line) => ({ lineId: line.id, quantity: count(line) })).filter(({ quantity }) => quantity > 0);
}

/** Such as "1 asked back, 2 refunded". Empty where no refund or exchange covers any of it. */
export function claimsOn({ requestedQuantity, approvedQuantity, refundedQuantity, exchangedQuantity }: Line): string {
  const counts = {
    "asked back": requestedQuantity,
    "approved for refund": approvedQuantity,
    refunded: refundedQuantity,
    "in an exchange": exchangedQuantity,
  };
  return Object.entries(counts)
    .flatMap(([state, count]) => (count > 0 ? `${count} ${state}` : []))
    .join(", ");
}

type LineUnitsProps = {
  lines: Line[];
  most: (line: Line) => number;
  /** A line with something to say of it is listed even when none of it can be picked. */
  about?: (line: Line) => string;
  value: LineUnits[];
  onChange: (units: LineUnits[]) => void;
};

/** How many units of each line. A line at zero is left out of the value. */
export function LineUnitsPicker({ lines, most, about, value, onChange }: LineUnitsProps): ReactNode {
  function change(line: Line, typed: number): void {
    const others = value.filter(({ lineId }) => lineId !== line.id);
    const quantity = Math.min(Math.floor(typed), most(line));
    onChange(quantity > 0 ? [...others, { lineId: line.id, quantity }] : others);
  }
  return (
    <ul className="divide-y border-y empty:hidden">
      {lines
        .filter((line) => most(line) > 0 || about?.(line))
        .map((line) => (
          <li key={line.id} className="flex items-center gap-2 py-1.5">
            <span className="wrap-anywhere min-w-0 flex-1">
              {line.title}
              <span className="block text-faint text-xs">{about?.(line)}</span>
            </span>
            <Input
              type="number"
              aria-label={`Units of ${line.title}`}
              disabled={most(line) === 0}
              min={0}
              max={most(line)}
              placeholder="0"
              value={value.find(({ lineId }) => lineId === line.id)?.quantity ?? ""}
              onChange={(event) => change(line, Number(event.target.value))}
              className="w-16 text-right"
            />
            <span className="w-10 text-faint tabular-nums">of {most(line)}</span>
          </li>
        ))}
    </ul>
  );
}
