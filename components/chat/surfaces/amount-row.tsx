import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Money } from "@/components/ui/money";

type AmountRowProps = { label: string; quantity?: number; amountMinor?: number; currency: string; className?: string };

export function AmountRow({ label, quantity, amountMinor, currency, className }: AmountRowProps): ReactNode {
  return (
    <p className={clsx("flex justify-between gap-4", className)}>
      <span className="wrap-anywhere">
        {quantity !== undefined && <span className="text-muted tabular-nums">{quantity} × </span>}
        {label}
      </span>
      {amountMinor !== undefined && <Money minor={amountMinor} currency={currency} />}
    </p>
  );
}
