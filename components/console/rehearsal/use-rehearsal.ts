"use client";

import { useMutation } from "@tanstack/react-query";
import { nanoid } from "nanoid";
import { useEffect, useRef, useState } from "react";
import { callApi } from "@/lib/client/api/call";
import { useLiveNotes } from "@/lib/client/api/live";
import { type Rehearsal, rehearseContract } from "@/lib/core/contracts/rehearsal";
import { type Draft, progressIn, type RehearsalProgress } from "@/lib/core/vocabulary/rehearsal";

type Rehearsing = {
  start(draft: Draft): void;
  stop(): void;
  isRunning: boolean;
  /** Null until the live feed has told of any. */
  progress: RehearsalProgress | null;
  result: Rehearsal | undefined;
  error: Error | null;
};

/** One rehearsal at a time. Leaving stops it, on the server too. */
export function useRehearsal(): Rehearsing {
  const current = useRef<{ progressId: string; stopper: AbortController } | null>(null);
  const [progress, setProgress] = useState<RehearsalProgress | null>(null);
  const run = useMutation({
    networkMode: "always",
    mutationFn(draft: Draft) {
      const [progressId, stopper] = [nanoid(), new AbortController()];
      current.current = { progressId, stopper };
      setProgress(null);
      return callApi(rehearseContract, { body: { ...draft, progressId }, signal: stopper.signal });
    },
  });
  useLiveNotes((note) => {
    const told = progressIn(note);
    if (told && told.progressId === current.current?.progressId) setProgress(told);
  });
  useEffect(() => () => current.current?.stopper.abort(), []);

  function stop(): void {
    run.reset();
    current.current?.stopper.abort();
  }
  return { start: run.mutate, stop, isRunning: run.isPending, progress, result: run.data, error: run.error };
}
