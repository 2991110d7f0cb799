"use client";

import { Progress } from "radix-ui";
import type { ReactNode } from "react";

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactNode {
  return (
    <Progress.Root aria-label={label} value={percent} className="h-1.5 overflow-hidden rounded-full bg-hover">
      <Progress.Indicator className="h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
    </Progress.Root>
  );
}
