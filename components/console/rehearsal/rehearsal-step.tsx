"use client";

import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { errorMessage } from "@/components/ui/error-message";
import type { SchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { LIMITS } from "@/lib/core/limits";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import { RehearsalResult } from "./rehearsal-result";
import { useRehearsal } from "./use-rehearsal";

type RehearsalStepProps<In extends FieldValues, Out> = {
  form: SchemaForm<In, Out>;
  /** It is also given what is half typed, to tell whether the result is still of this draft. */
  draftOf: (values: Out) => Draft;
};

/** The last part of a form that teaches the assistant something. Saving does not wait for it. */
export function RehearsalStep<In extends FieldValues, Out extends FieldValues>({
  form,
  draftOf,
}: RehearsalStepProps<In, Out>): ReactNode {
  const { start, stop, isRunning, progress, result, error } = useRehearsal();
  const typed = JSON.stringify(draftOf(useWatch({ control: form.control }) as Out));
  const [rehearsed, setRehearsed] = useState(typed);
  const rehearse = form.handleSubmit((values) => {
    setRehearsed(typed);
    start(draftOf(values));
  });

  return (
    <section aria-label="Rehearsal" className="flex flex-col gap-3 rounded-lg border p-3">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h3 className="font-medium text-sm">See what would change</h3>
          <p className="text-faint text-xs">
            Replays the latest {LIMITS.rehearsedMessages.toLocaleString("en")} typed messages as if this were live.
            Nothing is saved or sent.
          </p>
        </div>
        <Button once icon={isRunning ? undefined : FlaskConical} onClick={isRunning ? stop : () => rehearse()}>
          {isRunning ? "Stop" : "Rehearse"}
        </Button>
      </div>
      {isRunning && (
        <div className="flex flex-col gap-1">
          <ProgressBar
            label="Messages replayed"
            percent={progress?.total ? (100 * progress.done) / progress.total : 0}
          />
          <p className="text-faint text-xs tabular-nums">
            {progress ? `${progress.done.toLocaleString("en")} of ${progress.total.toLocaleString("en")}` : "Starting…"}
          </p>
        </div>
      )}
      {error && typed === rehearsed && <Notice tone="danger">{errorMessage(error)}</Notice>}
      {result && typed !== rehearsed && (
        <Notice tone="warning">You have edited this since. Rehearse again to see what it would change now.</Notice>
      )}
      {result && <RehearsalResult rehearsal={result} />}
    </section>
  );
}
