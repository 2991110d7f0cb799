import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/core/money";

export function Money({
  minor,
  currency,
  className,
}: {
  minor: number;
  currency: string;
  className?: string;
}): ReactNode {
  return <span className={clsx("whitespace-nowrap tabular-nums", className)}>{formatMoney(minor, currency)}</span>;
}
