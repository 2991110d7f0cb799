"use client";

import { useEffect, useRef } from "react";
import { callApi } from "@/lib/client/api/call";
import { viewCaseContract } from "@/lib/core/contracts/cases";
import { PRESENCE_BEAT_MS } from "@/lib/core/vocabulary/cases";

/** Passing over a case on the way to another is not viewing it. */
const SETTLE_MS = 400;

/** A lost beat only makes a name come or go late. */
function announce(id: string, doing: "viewing" | "typing" | "left"): void {
  callApi(viewCaseContract, { params: { id }, body: { doing } }).catch(() => {});
}

/** Tells colleagues that this tab shows a case, for as long as the tab is in view. */
export function usePresence(caseId: string, typing: boolean): void {
  const announced = useRef(false);
  useEffect(() => {
    function beat(): void {
      if (document.hidden) return;
      announced.current = true;
      announce(caseId, typing ? "typing" : "viewing");
    }
    const [first, later] = [setTimeout(beat, SETTLE_MS), setInterval(beat, PRESENCE_BEAT_MS)];
    return () => {
      clearTimeout(first);
      clearInterval(later);
    };
  }, [caseId, typing]);
  useEffect(() => () => void (announced.current && announce(caseId, "left")), [caseId]);
}
