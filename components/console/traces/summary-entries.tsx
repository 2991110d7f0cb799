"use client";

import { type ReactNode, useState } from "react";
import { SUMMARY_PARTS, type SummaryEntry } from "@/lib/core/vocabulary/summaries";

const LATEST_SHOWN = 4;

/** Draws an entry's content as something that leads to the events it rests on. */
type Lead = (entry: SummaryEntry, className: string, content: ReactNode) => ReactNode;

type SummaryEntriesProps = { entries: SummaryEntry[]; lead: Lead; show?: (text: string) => ReactNode };

function Part({
  heading,
  entries,
  lead,
  show = (text) => text,
}: SummaryEntriesProps & { heading?: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const folded = whole ? 0 : Math.max(0, entries.length - LATEST_SHOWN);
  if (entries.length === 0) return null;
  const isOpen = entries[0]?.part === "open";
  return (
    <div className="mb-1.5">
      {heading && <h3 className={`font-medium text-xs ${isOpen ? "text-warning" : "text-accent-ink"}`}>{heading}</h3>}
      {folded > 0 && (
        <button type="button" onClick={() => setWhole(true)} className="link min-h-6 text-xs">
          Show {folded} earlier
        </button>
      )}
      <ul className="-mx-2">
        {entries.slice(folded).map((entry) => {
          const { part, topic, kind, text, firstPosition, quotation } = entry;
          const content = (
            <>
              {!part && (
                <span className="block text-accent-ink text-xs first-letter:uppercase">
                  {topic}
                  {kind === "open_question" && <span className="text-warning"> · Open question</span>}
                </span>
              )}
              {show(text)}
              {quotation && <q className="line-clamp-2 text-faint text-xs">{show(quotation.text)}</q>}
            </>
          );
          return (
            <li key={`${firstPosition} ${topic} ${text}`}>
              {lead(entry, "wrap-anywhere block w-full rounded-md px-2 py-1 text-left hover:bg-sunken", content)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Entries that belong to no part come first, each under its own topic. */
export function SummaryEntries({ entries, ...rest }: SummaryEntriesProps): ReactNode {
  return [[null], ...Object.entries(SUMMARY_PARTS)].map(([name, heading]) => (
    <Part
      key={String(name)}
      heading={heading ?? undefined}
      entries={entries.filter(({ part = null }) => part === name)}
      {...rest}
    />
  ));
}
