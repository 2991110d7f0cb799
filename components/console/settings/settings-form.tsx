"use client";

import { useQueryClient } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useState } from "react";
import { useStaff } from "@/components/console/shell/staff-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { errorMessage } from "@/components/ui/error-message";
import { Notice } from "@/components/ui/notice";
import { QueryState } from "@/components/ui/query-state";
import { toast } from "@/components/ui/toast";
import { callApi } from "@/lib/client/api/call";
import { useApi } from "@/lib/client/api/hooks";
import { changeSettingContract, readSettingContract } from "@/lib/core/contracts/settings";
import type { Setting, ValueOf } from "@/lib/core/settings/setting";
import { mistakesIn } from "./mistakes";
import { type FieldOf, SettingControl } from "./setting-control";

type Values = Record<string, unknown>;

export type SettingField<Value> = { [Name in keyof Value & string]: FieldOf<Name, Value[Name]> }[keyof Value & string];

type SettingsFormProps<S extends Setting> = {
  setting: S;
  title?: string;
  description?: ReactNode;
  fields: readonly SettingField<ValueOf<S>>[];
};
type EditorProps = { setting: Setting; fields: readonly FieldOf<string, unknown>[]; saved: Values };

/** Holds only the edits, so a colleague's change to another field shows at once and is not overwritten. */
function Editor({ setting, fields, saved }: EditorProps): ReactNode {
  const editable = setting.editors.includes(useStaff().role);
  const client = useQueryClient();
  const [edits, setEdits] = useState<Values>({});
  const [errors, setErrors] = useState<Record<string, string>>({});
  const [busy, setBusy] = useState(false);
  const changes = Object.fromEntries(
    Object.entries(edits).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name])),
  );
  const changed = Object.keys(changes).length > 0;
  const values = { ...saved, ...edits };
  const general = Object.entries(errors).find(([name]) => !fields.some((field) => field.name === name))?.[1];

  function discard(): void {
    setEdits({});
    setErrors({});
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const mistakes = mistakesIn(setting.schema, values);
    setErrors(mistakes);
    if (Object.keys(mistakes).length > 0) return;
    setBusy(true);
    try {
      await callApi(changeSettingContract, { params: { key: setting.key }, body: changes });
      await client.invalidateQueries({ queryKey: [readSettingContract.path] });
      discard();
      toast.success("Settings saved");
    } catch (error) {
      setErrors({ "": errorMessage(error) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form onSubmit={save}>
      <fieldset disabled={!editable || busy} className="flex min-w-0 flex-col gap-5 p-4">
        {fields.map((field) => (
          <SettingControl
            key={field.name}
            field={field}
            value={values[field.name]}
            error={errors[field.name]}
            onChange={(value) => setEdits((before) => ({ ...before, [field.name]: value }))}
          />
        ))}
        {general && <Notice tone="danger">{general}</Notice>}
      </fieldset>
      <div className="flex items-center justify-end gap-2 border-t bg-sunken/50 px-4 py-2.5">
        <p className="flex-1 text-faint text-xs">
          {editable ? changed && "Not saved yet" : "Only an administrator can change these."}
        </p>
        {changed && (
          <Button variant="ghost" onClick={discard}>
            Discard
          </Button>
        )}
        <Button type="submit" variant={changed ? "primary" : "secondary"} disabled={!changed} busy={busy}>
          Save
        </Button>
      </div>
    </form>
  );
}

export function SettingsForm<S extends Setting>({
  setting,
  title,
  description,
  fields,
}: SettingsFormProps<S>): ReactNode {
  const query = useApi(readSettingContract, { params: { key: setting.key } });
  return (
    <Card title={title} description={description} flush>
      <QueryState query={query}>{(saved) => <Editor setting={setting} fields={fields} saved={saved} />}</QueryState>
    </Card>
  );
}
