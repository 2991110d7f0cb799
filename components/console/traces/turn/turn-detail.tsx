"use client";

import { parseAsString, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { headlineOf, TurnMarks } from "@/components/console/traces/turn-list";
import { Value } from "@/components/console/traces/value";
import { CodeBlock } from "@/components/ui/code-block";
import { DescriptionList } from "@/components/ui/description-list";
import { Notice } from "@/components/ui/notice";
import { formatDateTime } from "@/components/ui/relative-time";
import { Tabs } from "@/components/ui/tabs";
import type { TraceTurn } from "@/lib/core/contracts/traces";
import { Reply } from "./reply";
import { StateChanges } from "./state-changes";
import { Timeline } from "./timeline";
import { Trouble } from "./trouble";
import { Understanding } from "./understanding";
import { WordedAnswers } from "./worded-answer";

const TABS = [
  { value: "explained", label: "Explained" },
  { value: "state", label: "State" },
  { value: "json", label: "JSON" },
];

const NOT_RECORDED = "Not recorded";

function Undecided({ turn: { record, importedSearch } }: { turn: TraceTurn }): ReactNode {
  if (record === "waiting")
    return <Notice>This message is saved. Its decision appears here once it has been answered.</Notice>;
  if (record === "erased") return <Notice>This turn’s record was erased, on request or by age.</Notice>;
  return (
    <>
      <Notice>Imported from another system. Only what its file held is shown.</Notice>
      <DescriptionList
        items={[
          ...["Intent", "State", "Composition"].map((label) => ({ label, value: NOT_RECORDED })),
          { label: "Search", value: importedSearch ? <Value value={importedSearch} /> : NOT_RECORDED },
        ]}
      />
    </>
  );
}

type TurnDetailProps = { conversationId: string; turn: TraceTurn; following?: TraceTurn };

function Explained({ conversationId, turn, following }: TurnDetailProps): ReactNode {
  const { reasoning } = turn;
  if (!reasoning) return <Undecided turn={turn} />;
  return (
    <>
      <Trouble turn={turn} reasoning={reasoning} following={following} />
      <StateChanges turn={turn} reasoning={reasoning} />
      <Understanding turn={turn} reasoning={reasoning} />
      <WordedAnswers turn={turn} />
      <Timeline turn={turn} reasoning={reasoning} />
      <Reply conversationId={conversationId} turn={turn} reasoning={reasoning} />
    </>
  );
}

export function TurnDetail({ conversationId, turn, following }: TurnDetailProps): ReactNode {
  const [{ tab }, change] = useQueryStates({ tab: parseAsString.withDefault("explained") });
  return (
    <article aria-label={`Turn ${turn.position}`} className="flex h-full min-h-0 flex-col">
      <header className="flex flex-col gap-1.5 px-4 pt-3 md:px-5">
        <h2 dir="auto" className="wrap-anywhere whitespace-pre-line font-semibold text-base">
          <Redacted>{headlineOf(turn)}</Redacted>
        </h2>
        <p className="flex flex-wrap items-center gap-1.5 text-faint text-xs">
          <TurnMarks turn={turn} />#{turn.position} · {formatDateTime(turn.at)}
          {turn.reasoning && ` · engine ${turn.reasoning.engine}`}
        </p>
      </header>
      <Tabs
        label="Views of the turn"
        value={tab}
        options={TABS}
        onChange={(next) => change({ tab: next })}
        className="flex-1 shrink-0 basis-72"
        listClassName="px-4 md:px-5"
        panelClassName="relative overflow-y-auto"
      >
        <div className="flex max-w-3xl flex-col gap-5 p-4 md:px-5">
          {tab === "json" && <CodeBlock text={JSON.stringify(turn, null, 2)} />}
          {tab === "state" && (turn.nextState ? <Value value={turn.nextState} /> : NOT_RECORDED)}
          {tab === "explained" && <Explained conversationId={conversationId} turn={turn} following={following} />}
        </div>
      </Tabs>
    </article>
  );
}
