"use client";

import { type ReactNode, useRef } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { Card } from "@/components/ui/card";
import { QueryState } from "@/components/ui/query-state";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { callApi } from "@/lib/client/api/call";
import { useApiMutation } from "@/lib/client/api/hooks";
import { changeSettingContract, readSettingContract } from "@/lib/core/contracts/settings";
import { editBetween } from "@/lib/core/edits";
import { incidentSetting } from "@/lib/core/settings/assistant";
import type { ValueOf } from "@/lib/core/settings/setting";
import { SWITCH_LABELS, stopLabel } from "./switch-labels";

type Incident = ValueOf<typeof incidentSetting>;

const params = { key: incidentSetting.key };

export function IncidentSwitches({ actionKinds }: { actionKinds: string[] }): ReactNode {
  const incident = useSetting(incidentSetting);
  const { mutateAsync } = useApiMutation(changeSettingContract);
  const presses = useRef<Promise<unknown>>(Promise.resolve());

  /** The list of actions is sent whole, so each press waits for the one before it and starts from what that left. */
  function change(fieldsOf: (now: Incident) => Partial<Incident>): void {
    const send = async (): Promise<unknown> => {
      const now = incidentSetting.schema.parse(await callApi(readSettingContract, { params }));
      const { changes, expected } = editBetween(now, fieldsOf(now));
      return mutateAsync({ params, body: { ...changes, expected } });
    };
    presses.current = presses.current.then(send).catch(toast.error);
  }

  return (
    <Card title="Incident switches" description="They act at once on every replica, and are audited.">
      <QueryState query={incident}>
        {({ staffOnly, forceLocalInterpreter, disabledActions }) => (
          <div className="flex flex-col gap-3">
            <Switch
              label={SWITCH_LABELS.staffOnly}
              hint="For when the assistant's answers cannot be trusted. Messages are still saved, and each opens or joins a case."
              checked={staffOnly}
              onCheckedChange={(on) => change(() => ({ staffOnly: on }))}
            />
            <Switch
              label={SWITCH_LABELS.forceLocalInterpreter}
              hint="For when the language model is slow, wrong or must receive nothing."
              checked={forceLocalInterpreter}
              onCheckedChange={(on) => change(() => ({ forceLocalInterpreter: on }))}
            />
            <div className="flex flex-col gap-1 border-t pt-3">
              <p className="mb-1 text-faint text-xs">
                A stopped action cannot be proposed or confirmed. Whoever asks is offered a person.
              </p>
              {actionKinds.map((kind) => (
                <Switch
                  key={kind}
                  label={stopLabel(kind)}
                  checked={disabledActions.includes(kind)}
                  onCheckedChange={(on) =>
                    change((now) => ({
                      disabledActions: [...now.disabledActions.filter((each) => each !== kind), ...(on ? [kind] : [])],
                    }))
                  }
                />
              ))}
            </div>
          </div>
        )}
      </QueryState>
    </Card>
  );
}
