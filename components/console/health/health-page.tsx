"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Status, type Tone } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import type { HealthCheck } from "@/lib/core/contracts/health";
import { IncidentSwitches } from "./incident-switches";
import { IncidentNotice } from "./trouble-notices";
import { TroubledEffects } from "./troubled-effects";
import { useHealth } from "./use-health";

const STATUSES: Record<HealthCheck["status"], [Tone, string]> = {
  ok: ["success", "Healthy"],
  warning: ["warning", "Worth a look"],
  failing: ["danger", "Failing"],
};

function Check({ label, status, detail, path, failingSince }: HealthCheck): ReactNode {
  const [tone, word] = STATUSES[status];
  return (
    <li className="flex items-start justify-between gap-4 px-4 py-3">
      <div className="min-w-0">
        <p className="font-medium">{label}</p>
        <p className="text-muted">
          {detail}{" "}
          {path && (
            <Link href={path} prefetch={false} className="link" aria-label={`Show: ${label}`}>
              Show
            </Link>
          )}
        </p>
      </div>
      <div className="flex shrink-0 flex-col items-end gap-0.5">
        <Status tone={tone}>{word}</Status>
        {failingSince && (
          <span className="text-faint text-xs">
            began <RelativeTime at={failingSince} />
          </span>
        )}
      </div>
    </li>
  );
}

export function HealthPage(): ReactNode {
  const health = useHealth();
  return (
    <Page title="Health" description="Whether messages are being saved, answered and passed on.">
      <IncidentNotice linked={false} />
      <QueryState query={health}>
        {({ checks, actionKinds }) => (
          <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
            <Card
              flush
              title="Checks"
              description="Staff are notified once when one has failed for a minute, and again when it recovers."
            >
              <ul className="divide-y">
                {checks.map((check) => (
                  <Check key={check.name} {...check} />
                ))}
              </ul>
            </Card>
            <IncidentSwitches actionKinds={actionKinds} />
          </div>
        )}
      </QueryState>
      <TroubledEffects />
    </Page>
  );
}
