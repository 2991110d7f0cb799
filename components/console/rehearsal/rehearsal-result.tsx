"use client";

import { type ReactNode, useState } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Rehearsal } from "@/lib/core/contracts/rehearsal";
import { countOf } from "@/lib/core/text";
import type { ChangedReply, RehearsedCheck } from "@/lib/core/vocabulary/rehearsal";
import { BuyerSaid, Expectation, ReplyBox } from "./reply-parts";

const AT_FIRST = 5;
const MORE = 25;

/** The worst news first. */
const VERDICTS: { verdict: RehearsedCheck["verdict"]; label: string; tone: Tone }[] = [
  { verdict: "broken", label: "Would break", tone: "danger" },
  { verdict: "mended", label: "Would mend", tone: "success" },
  { verdict: "failing", label: "Still failing", tone: "warning" },
  { verdict: "passing", label: "Passing", tone: "neutral" },
];

function keyOf({ conversationId, position }: ChangedReply): string {
  return `${conversationId} ${position}`;
}

function OldBesideNew({ before, after }: ChangedReply): ReactNode {
  if (before === after) return <ReplyBox label="With or without this" text={after} />;
  return (
    <div className="grid gap-2 sm:grid-cols-2">
      <ReplyBox label="Now" text={before} />
      <ReplyBox label="With this" text={after} isNew />
    </div>
  );
}

function Rows({ label, children }: { label: string; children: ReactNode[] }): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  if (children.length === 0) return null;
  return (
    <>
      <ul aria-label={label} className="flex flex-col gap-3 *:flex *:flex-col *:gap-1.5">
        {children.slice(0, shown)}
      </ul>
      {children.length > shown && (
        <Button size="sm" className="self-start" onClick={() => setShown(shown + MORE)}>
          Show more ({children.length - shown})
        </Button>
      )}
    </>
  );
}

/** Passing checks are only counted. */
function Checks({ checks }: Pick<Rehearsal, "checks">): ReactNode {
  const groups = VERDICTS.map((each) => ({
    ...each,
    found: checks.filter(({ verdict }) => verdict === each.verdict),
  })).filter(({ found }) => found.length > 0);
  return (
    <div className="flex flex-col gap-3 border-t pt-3">
      <p className="flex flex-wrap items-center gap-1.5 font-medium">
        {countOf(checks.length, "standing check")}
        {groups.map(({ label, tone, found }) => (
          <Status key={label} tone={tone}>
            {label}: {found.length}
          </Status>
        ))}
      </p>
      <Rows label="Standing checks">
        {groups
          .filter(({ verdict }) => verdict !== "passing")
          .flatMap(({ label, tone, found }) =>
            found.map((check) => (
              <li key={check.id}>
                <div className="flex items-baseline gap-2">
                  <Status tone={tone}>{label}</Status>
                  <BuyerSaid {...check} />
                </div>
                <Expectation check={check} />
                {check.verdict !== "failing" && <OldBesideNew {...check} />}
              </li>
            )),
          )}
      </Rows>
    </div>
  );
}

function headlineOf({ replayed, changed, checks }: Rehearsal): string {
  if (replayed === 0) return "No buyer has typed a message yet, so there is nothing to replay.";
  const replies = countOf(replayed, "reply", "replies");
  const broken = checks.filter(({ verdict }) => verdict === "broken").length;
  const breaks = broken > 0 ? ` It would break ${countOf(broken, "standing check")}.` : "";
  return `${changed.length > 0 ? changed.length.toLocaleString("en") : "None"} of ${replies} would change.${breaks}`;
}

export function RehearsalResult({ rehearsal }: { rehearsal: Rehearsal }): ReactNode {
  const { changed, checks } = rehearsal;
  return (
    <>
      <p role="status" className="border-t pt-3 font-medium">
        {headlineOf(rehearsal)}
      </p>
      <Rows label="Replies that would change">
        {changed.map((reply) => (
          <li key={keyOf(reply)}>
            <BuyerSaid {...reply} />
            <OldBesideNew {...reply} />
          </li>
        ))}
      </Rows>
      {checks.length > 0 && <Checks checks={checks} />}
    </>
  );
}
