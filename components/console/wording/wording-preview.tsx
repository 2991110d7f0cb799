"use client";

import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { QueryState } from "@/components/ui/query-state";
import { useApi } from "@/lib/client/api/hooks";
import {
  type MessageAddress,
  type WordingPreview as Preview,
  previewWordingContract,
} from "@/lib/core/contracts/wordings";

const TYPING_PAUSE_MS = 250;

function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}

function describe({ uses, branches }: Preview["values"][number]): string {
  if (uses.includes("select")) return `chooses a branch: ${branches.join(", ")}`;
  if (branches.length > 0) return `a number, shown by # in its branches: ${branches.join(", ")}`;
  const [use = "text"] = uses;
  return use === "text" ? use : `a ${use}`;
}

function Values({ values }: Pick<Preview, "values">): ReactNode {
  if (values.length === 0) return null;
  return (
    <section aria-label="Values" className="flex flex-col gap-1">
      <h3 className="font-medium text-sm">Values you can use</h3>
      <ul className="flex flex-col gap-1 text-muted">
        {values.map((value) => (
          <li key={value.name} className="wrap-anywhere">
            <code className="rounded-sm bg-sunken px-1 py-0.5 font-mono text-ink text-xs">{`{${value.name}}`}</code>{" "}
            {describe(value)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Samples({ samples, fault, language }: Preview & { language: string }): ReactNode {
  return (
    <section aria-label="Preview" className="flex flex-col gap-2 rounded-lg border p-3">
      <h3 className="font-medium text-sm">
        {fault ? "The original, with sample values" : "Preview, with sample values"}
      </h3>
      {samples.map(({ when, original, text }) => (
        <div key={when} className="flex flex-col items-start gap-0.5">
          {when && <p className="wrap-anywhere text-faint text-xs">{when}</p>}
          <p
            lang={language}
            dir="auto"
            className={clsx(
              "wrap-anywhere max-w-full whitespace-pre-wrap rounded-2xl rounded-tl-md bg-sunken px-3.5 py-2 text-base",
              fault && "text-muted",
            )}
          >
            {(text ?? original) || <span className="text-faint">Nothing is said.</span>}
          </p>
        </div>
      ))}
    </section>
  );
}

export function WordingPreview({ address, text }: { address: MessageAddress; text: string }): ReactNode {
  const preview = useApi(
    previewWordingContract,
    { body: { ...address, text: usePaused(text) } },
    { keepPrevious: true },
  );
  return (
    <QueryState query={preview}>
      {(result) => (
        <>
          {result.fault && (
            <Notice tone="warning" title="This cannot be saved yet">
              {result.fault.message}
            </Notice>
          )}
          <Values values={result.values} />
          <Samples {...result} language={address.language} />
        </>
      )}
    </QueryState>
  );
}
