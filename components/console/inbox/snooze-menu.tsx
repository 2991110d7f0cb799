"use client";

import { AlarmClock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { type CaseItem, snoozeCaseContract } from "@/lib/core/contracts/cases";

const HOUR_MS = 3600_000;

function morningIn(days: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, 9);
}

const CHOICES: Record<string, () => Date> = {
  "For an hour": () => new Date(Date.now() + HOUR_MS),
  "For four hours": () => new Date(Date.now() + 4 * HOUR_MS),
  "Until tomorrow at 9:00": () => morningIn(1),
  "Until Monday at 9:00": () => morningIn((8 - new Date().getDay()) % 7 || 7),
};

export function SnoozeMenu({ item }: { item: CaseItem }): ReactNode {
  const { mutateAsync } = useApiMutation(snoozeCaseContract);
  const [picking, setPicking] = useState(false);
  const snooze = (until: Date | null): Promise<unknown> =>
    mutateAsync({ params: { id: item.id }, body: { until: until?.toISOString() ?? null } });

  return (
    <>
      <Menu trigger={<IconButton icon={AlarmClock} label="Snooze" />}>
        {item.status === "snoozed" && <MenuItem onSelect={() => snooze(null).catch(toast.error)}>Wake it now</MenuItem>}
        {Object.entries(CHOICES).map(([label, until]) => (
          <MenuItem key={label} onSelect={() => snooze(until()).catch(toast.error)}>
            {label}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem onSelect={() => setPicking(true)}>Until another time…</MenuItem>
      </Menu>
      <FormDialog
        open={picking}
        onOpenChange={setPicking}
        title="Snooze this case"
        description="It wakes sooner if the buyer writes. Its deadlines keep running."
        submitLabel="Snooze"
        onSubmit={(values) => snooze(new Date(String(values.get("until"))))}
      >
        <Field label="Until">
          <Input name="until" type="datetime-local" required />
        </Field>
      </FormDialog>
    </>
  );
}
