"use client";

import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { MEASURES } from "@/lib/core/vocabulary/measures";
import { formatDay, formatValue } from "./figures";
import type { ChartProps } from "./report-card";

const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-faint)", fontSize: 11 } };
const TOOLTIP = {
  background: "var(--color-raised)",
  border: "1px solid var(--color-line)",
  borderRadius: 8,
  padding: "4px 10px",
};

export function DailyChart({ measure, report: { days, currency }, open }: ChartProps): ReactNode {
  const { label, unit } = MEASURES[measure];
  const format = (value: unknown): string => formatValue(measure, Number(value), currency);
  return (
    <BarChart responsive data={days} title={`${label} by day`} className="h-44 w-full" margin={{ top: 6 }}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis dataKey="day" tickFormatter={formatDay} minTickGap={32} height={22} {...AXIS} />
      <YAxis
        width="auto"
        allowDecimals={false}
        tickFormatter={(value) => format(value).replace(/\.0+$/, "")}
        {...AXIS}
      />
      <Tooltip
        cursor={{ fill: "var(--color-hover)" }}
        contentStyle={TOOLTIP}
        itemStyle={{ color: "var(--color-ink)", padding: 0 }}
        separator=": "
        isAnimationActive={false}
        labelFormatter={(day) => formatDay(String(day))}
        formatter={format}
      />
      <Bar
        name={label}
        cursor="pointer"
        onClick={({ payload }) => open({ measure, day: payload.day })}
        dataKey={unit ? "total" : "count"}
        fill={`var(--color-chart-${unit ? 2 : 1})`}
        radius={[2, 2, 0, 0]}
        maxBarSize={36}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
