"use client";

import { type FormEvent, type ReactNode, useState } from "react";
import { useSetting } from "@/components/console/settings/use-setting";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { QueryState } from "@/components/ui/query-state";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { previewRetentionContract } from "@/lib/core/contracts/privacy";
import { changeSettingContract } from "@/lib/core/contracts/settings";
import { retentionDaysSchema, retentionSetting } from "@/lib/core/settings/retention";
import { countOf } from "@/lib/core/text";

function Preview({ days }: { days: number }): ReactNode {
  return (
    <QueryState query={useApi(previewRetentionContract, { query: { days } })}>
      {({ conversations, events, kept }) => (
        <p>
          Within the hour, this blanks <strong>{countOf(conversations, "conversation")}</strong> with{" "}
          {countOf(events, "event")}. Old enough, but kept for a legal hold, an open case or an unsettled order: {kept}.
        </p>
      )}
    </QueryState>
  );
}

export function RetentionCard(): ReactNode {
  const setting = useSetting(retentionSetting);
  const change = useApiMutation(changeSettingContract);
  const [proposed, setProposed] = useState<number | null>(null);
  const save = (conversationDays: number | null): Promise<void> =>
    change
      .mutateAsync({ params: { key: retentionSetting.key }, body: { conversationDays } })
      .then(() => toast.success("Retention saved"));

  function propose(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setProposed(Number(new FormData(event.currentTarget).get("days")));
  }

  return (
    <Card title="Retention" description="Old conversations lose their words. Orders, and the counts in reports, stay.">
      <QueryState query={setting}>
        {({ conversationDays: days }) => (
          <form key={days} onSubmit={propose} className="flex flex-col gap-3">
            <Field
              label="Days of silence before a conversation is blanked"
              hint={days === null ? "At present, conversations are kept for ever." : undefined}
            >
              <Input
                name="days"
                type="number"
                required
                min={1}
                max={retentionDaysSchema.maxValue ?? undefined}
                defaultValue={days ?? ""}
                className="w-28"
              />
            </Field>
            <div className="flex gap-2">
              <Button type="submit">Preview</Button>
              {days !== null && (
                <Button variant="ghost" onClick={() => save(null).catch(toast.error)}>
                  Keep for ever
                </Button>
              )}
            </div>
          </form>
        )}
      </QueryState>
      {proposed !== null && (
        <FormDialog
          open
          onOpenChange={() => setProposed(null)}
          title={`Keep conversations for ${countOf(proposed, "day")}?`}
          description="What is blanked cannot be brought back."
          submitLabel="Apply"
          danger
          onSubmit={() => save(proposed)}
        >
          <Preview days={proposed} />
        </FormDialog>
      )}
    </Card>
  );
}
