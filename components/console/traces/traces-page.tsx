"use client";

import { Route } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactNode, useMemo } from "react";
import { ButtonLink } from "@/components/ui/button";
import { type Column, DataTable } from "@/components/ui/data-table";
import { Input } from "@/components/ui/field";
import { FilterBar, FilterSelect } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { Segmented } from "@/components/ui/tabs";
import { choiceParam, filterParam, textParam } from "@/components/ui/url-params";
import { useApiList } from "@/lib/client/api/hooks";
import { listTracesContract, type TraceRow } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import { tracePath } from "@/lib/core/vocabulary/console-paths";
import { CHANNEL_LABELS } from "@/lib/core/vocabulary/events";
import { FAILURES } from "@/lib/core/vocabulary/failures";
import { intentNameSchema } from "@/lib/core/vocabulary/intents";
import { FailureBadge } from "./badges";
import { Lookup } from "./lookup";
import { Redacted } from "./redacted";

const VIEWS = [
  { value: "conversations", label: "Conversations" },
  { value: "turns", label: "Turns" },
];
const FAILURE_OPTIONS = [
  { value: "any", label: "Every failed turn" },
  ...Object.entries(FAILURES).map(([value, { label }]) => ({ value, label })),
];
const INTENT_OPTIONS = intentNameSchema.options.map((value) => ({ value, label: inWords(value) }));
const CHANNEL_OPTIONS = Object.entries(CHANNEL_LABELS).map(([value, label]) => ({ value, label }));
/** In hours. */
const PERIODS = [
  { value: "1", label: "Last hour" },
  { value: "24", label: "Last 24 hours" },
  { value: "168", label: "Last 7 days" },
  { value: "720", label: "Last 30 days" },
];
const valuesOf = (options: { value: string }[]): string[] => options.map(({ value }) => value);
const PARAMS = {
  view: choiceParam(valuesOf(VIEWS), "conversations"),
  failure: filterParam(valuesOf(FAILURE_OPTIONS)),
  intent: filterParam(valuesOf(INTENT_OPTIONS)),
  channel: filterParam(valuesOf(CHANNEL_OPTIONS)),
  period: filterParam(valuesOf(PERIODS)),
  day: textParam,
};
const NO_FILTERS = { failure: null, intent: null, channel: null, period: null, day: null };

const COLUMNS: Column<TraceRow>[] = [
  { header: "Message", cell: ({ text }) => (text ? <Redacted>{text}</Redacted> : "No words on record"), grow: true },
  { header: "Buyer", cell: ({ buyer }) => buyer.label, hideBelow: "md", className: "text-muted" },
  { header: "Intent", cell: ({ intent }) => intent && inWords(intent), hideBelow: "md", className: "text-muted" },
  { header: "Failure", cell: ({ failure }) => failure && <FailureBadge failure={failure} />, hideBelow: "sm" },
  { header: "Channel", cell: ({ channel }) => CHANNEL_LABELS[channel], hideBelow: "lg", className: "text-muted" },
  { header: "Events", cell: ({ saved }) => saved, align: "right", hideBelow: "lg", className: "text-muted" },
  { header: "When", cell: ({ at }) => <RelativeTime at={at} />, align: "right", className: "text-muted" },
];

/** A day is the reader's own, from midnight to midnight. */
function timesOf(period: string, day: string): { from?: string; to?: string } {
  const start = new Date(day ? `${day}T00:00` : Date.now() - Number(period || Number.NaN) * 3_600_000);
  if (Number.isNaN(start.getTime())) return {};
  const end = new Date(start.getFullYear(), start.getMonth(), start.getDate() + 1);
  return { from: start.toISOString(), to: day ? end.toISOString() : undefined };
}

export function TracesPage(): ReactNode {
  const [{ period, day, ...chosen }, change] = useQueryStates(PARAMS);
  const times = useMemo(() => timesOf(period, day), [period, day]);
  const view = chosen.failure || chosen.intent ? "turns" : chosen.view;
  const traces = useApiList(listTracesContract, { query: { ...(chosen as object), ...times } });
  const filtered = Boolean(chosen.failure || chosen.intent || chosen.channel || period || day);

  const toolbar = (
    <FilterBar>
      <Segmented
        label="List"
        value={view}
        options={VIEWS}
        onChange={(next) => change({ view: next, failure: null, intent: null })}
      />
      <FilterSelect
        label="Failure"
        value={chosen.failure}
        options={FAILURE_OPTIONS}
        onChange={(failure) => change({ failure })}
      />
      <FilterSelect
        label="Intent"
        value={chosen.intent}
        options={INTENT_OPTIONS}
        onChange={(intent) => change({ intent })}
      />
      <FilterSelect
        label="Channel"
        value={chosen.channel}
        options={CHANNEL_OPTIONS}
        onChange={(channel) => change({ channel })}
      />
      <FilterSelect
        label="Time"
        value={period}
        options={PERIODS}
        onChange={(next) => change({ period: next, day: null })}
      />
      <Input
        type="date"
        aria-label="On one day"
        value={day}
        onChange={({ target }) => change({ day: target.value, period: null })}
        className="w-36"
      />
    </FilterBar>
  );
  const empty = {
    icon: Route,
    title: "No conversations yet",
    description: "Every turn is recorded here, with personal data removed.",
    action: (
      <ButtonLink href="/" target="_blank">
        Open the chat
      </ButtonLink>
    ),
  };

  return (
    <Page
      title="Traces"
      description="Why the assistant did each thing."
      layout="flush"
      actions={<Lookup />}
      toolbar={toolbar}
    >
      <QueryState query={traces} empty={empty} onClearFilters={filtered && (() => change(NO_FILTERS))}>
        {(rows) => (
          <DataTable
            label="Traces"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ conversationId, position }) => `${conversationId}:${position}`}
            rowHref={({ conversationId, position }) => tracePath(conversationId, view === "turns" ? position : null)}
            more={traces}
          />
        )}
      </QueryState>
    </Page>
  );
}
