"use client";

import type { ReactNode } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { incidentSetting } from "@/lib/core/settings/assistant";
import { inWords, listOf } from "@/lib/core/text";
import { useHealth } from "./use-health";

const TO_HEALTH = (
  <ButtonLink size="sm" href="/console/health">
    Open Health
  </ButtonLink>
);

export function FailingChecksNotice(): ReactNode {
  const failing = useHealth().data?.checks.filter(({ status }) => status === "failing") ?? [];
  return failing.map(({ name, label, detail }) => (
    <Notice key={name} tone="danger" title={label} action={TO_HEALTH}>
      {detail}
    </Notice>
  ));
}

/** A switch that is left on by mistake goes on turning buyers away, so everyone is shown it. */
export function IncidentNotice({ linked }: { linked: boolean }): ReactNode {
  const { staffOnly, forceLocalInterpreter, disabledActions = [] } = useSetting(incidentSetting).data ?? {};
  const effects = [
    ...(staffOnly ? ["every message goes to staff"] : []),
    ...(forceLocalInterpreter ? ["only the local interpreter is used"] : []),
    ...disabledActions.map((kind) => `“${inWords(kind)}” is stopped`),
  ];
  if (effects.length === 0) return null;
  return (
    <Notice tone="warning" title="An incident switch is on" action={linked && TO_HEALTH}>
      For now, {listOf(effects)}.
    </Notice>
  );
}
