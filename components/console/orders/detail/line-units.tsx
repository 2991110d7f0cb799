"use client";

import type { ReactNode } from "react";
import { Input } from "@/components/ui/field";
import type { OrderDetail } from "@/lib/core/contracts/order-detail";
import type { LineUnits } from "@/lib/core/vocabulary/orders";

export type Line = OrderDetail["lines"][number];

export function returnableUnits({ shippedAt, quantity, droppedQuantity, returnedQuantity }: Line): number {
  return shippedAt ? quantity - droppedQuantity - returnedQuantity : 0;
}

type LineUnitsProps = {
  lines: Line[];
  most: (line: Line) => number;
  value: LineUnits[];
  onChange: (units: LineUnits[]) => void;
};

/** How many units of each line. A line at zero is left out of the value. */
export function LineUnitsPicker({ lines, most, value, onChange }: LineUnitsProps): ReactNode {
  function change(line: Line, typed: number): void {
    const others = value.filter(({ lineId }) => lineId !== line.id);
    const quantity = Math.min(Math.floor(typed), most(line));
    onChange(quantity > 0 ? [...others, { lineId: line.id, quantity }] : others);
  }
  return (
    <ul className="divide-y border-y empty:hidden">
      {lines
        .filter((line) => most(line) > 0)
        .map((line) => (
          <li key={line.id} className="flex items-center gap-2 py-1.5">
            <span className="wrap-anywhere min-w-0 flex-1">{line.title}</span>
            <Input
              type="number"
              aria-label={`Units of ${line.title}`}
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
