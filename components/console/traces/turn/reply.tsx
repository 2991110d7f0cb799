import { ImageOff } from "lucide-react";
import type { ReactNode } from "react";
import { SurfaceView } from "@/components/chat/surfaces/surface-view";
import { MarkWrong } from "@/components/console/rehearsal/mark-wrong";
import { Redacted } from "@/components/console/traces/redacted";
import { DescriptionList } from "@/components/ui/description-list";
import type { Reasoning, TraceTurn } from "@/lib/core/contracts/traces";
import { inWords } from "@/lib/core/text";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { Nothing, Section } from "./section";

function Drawn({ surface }: { surface: Surface }): ReactNode {
  if (surface.kind !== "photo") return <SurfaceView surface={surface} />;
  return (
    <p className="flex items-center gap-2 text-muted">
      <ImageOff aria-hidden className="size-4" /> A photo, which traces do not show
    </p>
  );
}

function Wordings({ wordings }: Pick<TraceTurn, "wordings">): ReactNode {
  return (
    <ul className="flex flex-col gap-1.5">
      {wordings.map(({ language, folder, id, version, text }) => (
        <li key={`${language} ${folder} ${id}`} className="wrap-anywhere">
          <Redacted>{`${id} v${version}`}</Redacted>
          <p lang={language} className="whitespace-pre-wrap text-muted">
            <Redacted>{text}</Redacted>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Reply({
  conversationId,
  turn: { position, replies, toolRuns, wordings },
  reasoning,
}: {
  conversationId: string;
  turn: TraceTurn;
  reasoning: Reasoning;
}): ReactNode {
  const sourceOf = ([fact, run]: [string, string]): string =>
    `${fact} from ${inWords(toolRuns.find(({ id }) => id === run)?.tool ?? "run").toLowerCase()} (${run})`;
  const parts = reasoning.composition.map(({ template, version, facts }) => {
    const sources = Object.entries(facts).map(sourceOf).join(", ");
    return `${template} v${version}: ${sources || "states no fact"}`;
  });
  return (
    <Section
      title="What the buyer saw"
      aside={replies.length > 0 && <MarkWrong conversationId={conversationId} position={position} />}
    >
      {replies.length === 0 && <Nothing>The assistant said nothing.</Nothing>}
      {replies.map(({ position, text, surfaces }) => (
        <div key={position} className="flex flex-col items-start gap-1.5 rounded-lg border p-3">
          {text && (
            <p
              dir="auto"
              className="wrap-anywhere max-w-md whitespace-pre-wrap rounded-2xl rounded-tl-md bg-sunken px-3.5 py-2 text-base"
            >
              <Redacted>{text}</Redacted>
            </p>
          )}
          {surfaces.map((surface, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an event never changes.
            <Drawn key={index} surface={surface} />
          ))}
        </div>
      ))}
      {parts.length > 0 && (
        <DescriptionList className="whitespace-pre-line" items={[{ label: "Built from", value: parts.join("\n") }]} />
      )}
      {wordings.length > 0 && (
        <DescriptionList items={[{ label: "Your wordings", value: <Wordings wordings={wordings} /> }]} />
      )}
    </Section>
  );
}
