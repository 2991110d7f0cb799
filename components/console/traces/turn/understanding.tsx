import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { requestRows } from "@/components/console/traces/requests";
import { Value } from "@/components/console/traces/value";
import { DescriptionList } from "@/components/ui/description-list";
import type { Reasoning, TraceTurn } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import { Section } from "./section";

const INTENTS_SHOWN = 3;

function Intents({ intents }: { intents: Reasoning["scoredIntents"] }): ReactNode {
  return intents.slice(0, INTENTS_SHOWN).map(({ name, confidence }) => (
    <p key={name} className="flex items-center gap-2">
      <span className="w-32 truncate">{inWords(name)}</span>
      <span aria-hidden className="h-1.5 w-24 overflow-clip rounded-full bg-hover">
        <span className="block h-full bg-chart-1" style={{ width: `${confidence * 100}%` }} />
      </span>
      <span className="text-muted tabular-nums">{Math.round(confidence * 100)}%</span>
    </p>
  ));
}

function Commands({ commands }: Pick<Reasoning, "commands">): ReactNode {
  return commands.map(({ type, ...fields }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a decision never changes, and a command may recur.
    <div key={index} className="not-first:mt-1.5">
      <p className="font-medium">{inWords(String(type))}</p>
      {Object.keys(fields).length > 0 && <Value value={fields} />}
    </div>
  ));
}

export function Understanding({
  turn: { entities, input },
  reasoning,
}: {
  turn: TraceTurn;
  reasoning: Reasoning;
}): ReactNode {
  const { scoredIntents, requests, commands, discovery, interpreter, paused, page } = reasoning;
  const found = entities.map(({ kind, value }) => `${inWords(kind).toLowerCase()} “${value}”`).join(", ");
  return (
    <Section
      title="How it was read"
      aside={interpreter ? `${inWords(interpreter.name)} interpreter, ${interpreter.version}` : "No words to interpret"}
    >
      <DescriptionList
        items={[
          input && { label: "Sent", value: <Value value={input} /> },
          page && { label: "On the page of", value: page.product?.title ?? "No published product, so it was ignored" },
          scoredIntents.length > 0 && { label: "Intents", value: <Intents intents={scoredIntents} /> },
          ...requestRows(requests),
          found !== "" && { label: "Entities", value: <Redacted>{found}</Redacted> },
          { label: "Commands", value: commands.length > 0 ? <Commands commands={commands} /> : null },
          discovery && { label: "Search change", value: <Value value={discovery} /> },
          paused.caseId !== null && { label: "With staff", value: <Value value={paused} /> },
        ]}
      />
    </Section>
  );
}
