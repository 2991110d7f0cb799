import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { Status } from "@/components/ui/badge";
import { DescriptionList } from "@/components/ui/description-list";
import type { TraceTurn } from "@/lib/core/contracts/traces";
import { VERDICTS, whyModelFailed } from "@/lib/core/vocabulary/model";
import type { WordedAnswer } from "@/lib/core/vocabulary/passages";
import { Section } from "./section";

function Answer({ answer: { passages, sentences, verdict, why } }: { answer: WordedAnswer }): ReactNode {
  const isShown = verdict === "shown";
  return (
    <Section title="The model’s answer">
      <DescriptionList
        items={[
          {
            label: "Verdict",
            value: (
              <p className="flex flex-wrap items-center gap-x-2">
                <Status tone={isShown ? "success" : "warning"}>{isShown ? "Shown" : "Not shown"}</Status>
                {VERDICTS[verdict]}
                {why && `: ${whyModelFailed(why)}`}
              </p>
            ),
          },
          ...sentences.map(({ text, passage, quote }, at) => ({
            label: `Sentence ${at + 1}`,
            value: (
              <>
                <Redacted>{text}</Redacted>
                <p className="text-muted">
                  Passage {passage}: “<Redacted>{quote}</Redacted>”
                </p>
              </>
            ),
          })),
          ...passages.map(({ title, quote }, at) => ({
            label: `Passage ${at + 1}`,
            value: (
              <details>
                <summary className="cursor-pointer">
                  <Redacted>{title}</Redacted>
                </summary>
                <p className="whitespace-pre-line text-muted">
                  <Redacted>{quote}</Redacted>
                </p>
              </details>
            ),
          })),
        ]}
      />
    </Section>
  );
}

export function WordedAnswers({ turn: { toolRuns } }: { turn: TraceTurn }): ReactNode {
  return toolRuns.map(
    ({ id, tool, output }) =>
      tool === "word_answer" && output !== null && <Answer key={id} answer={output as WordedAnswer} />,
  );
}
