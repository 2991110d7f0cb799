"use client";

import type { ReactNode } from "react";
import { languageName } from "@/components/console/language-name";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Select } from "@/components/ui/field";
import { shopSetting } from "@/lib/core/settings/shop";
import { SettingsForm } from "./settings-form";

type PickerProps = { available: string[]; picked: string[]; onChange: (picked: string[]) => void };

function LanguagePicker({ available, picked, onChange }: PickerProps): ReactNode {
  const without = (code: string): string[] => picked.filter((each) => each !== code);
  // One whose files have been removed can still be unticked.
  const listed = [...new Set([...available, ...picked])];
  return (
    <>
      <div className="grid grid-cols-2 gap-1 sm:grid-cols-3">
        {listed.map((code) => (
          <Checkbox
            key={code}
            label={languageName(code)}
            checked={picked.includes(code)}
            onCheckedChange={(on) => onChange(on ? [...picked, code] : without(code))}
          />
        ))}
      </div>
      {picked.length > 1 && (
        <Field label="First language" hint="For a buyer whose own language is not ticked." className="mt-4">
          <Select
            value={picked[0]}
            options={listed.flatMap((code) =>
              picked.includes(code) ? { value: code, label: languageName(code) } : [],
            )}
            onChange={({ target }) => onChange([target.value, ...without(target.value)])}
          />
        </Field>
      )}
    </>
  );
}

/** `available` are the codes of the languages that the server has files for. */
export function LanguageSettings({ available }: { available: string[] }): ReactNode {
  return (
    <SettingsForm
      setting={shopSetting}
      title="Languages"
      description="A chat starts in the language of your site's page or of the buyer's browser. The translations were written by a language model, and no native speaker has read them yet."
    >
      {(form) => (
        <form.Custom name="languages" label="Serve buyers in">
          {(picked: string[], onChange) => <LanguagePicker {...{ available, picked, onChange }} />}
        </form.Custom>
      )}
    </SettingsForm>
  );
}
