"use client";

import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import type { z } from "zod";
import { useShopLanguages } from "@/components/console/language-choice";
import { languageName } from "@/components/console/language-name";
import { Button, IconButton } from "@/components/ui/button";
import { FieldGroup } from "@/components/ui/field";
import type { SchemaForm } from "@/components/ui/form/use-schema-form";
import type { ArticleFields, articleFieldsSchema } from "@/lib/core/vocabulary/articles";

type Props = { form: SchemaForm<z.input<typeof articleFieldsSchema>, ArticleFields>; isMirrored?: boolean };

export function TranslationFields({ form, isMirrored }: Props): ReactNode {
  const languages = useShopLanguages();
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "translations" });
  if (languages.length < 2 && fields.length === 0) return null;
  const missing = languages.filter((code) => !fields.some(({ language }) => language === code));
  const hint = isMirrored
    ? "They are removed when the store's policy changes, so that none states old terms."
    : "A buyer whose language has none gets the article as it is written above.";
  return (
    <FieldGroup label="Other languages" optional hint={hint}>
      {fields.map(({ id, language }, at) => {
        const name = languageName(language);
        return (
          <fieldset key={id} aria-label={name} className="mb-1 flex min-w-0 flex-col gap-3 rounded-lg border p-3">
            <div className="flex items-center justify-between gap-2">
              <h3 className="font-semibold text-sm">{name}</h3>
              <IconButton icon={Trash2} size="sm" label={`Remove the ${name} version`} onClick={() => remove(at)} />
            </div>
            <form.Text name={`translations.${at}.title`} label={`Title in ${name}`} lang={language} />
            <form.Textarea name={`translations.${at}.body`} label={`Answer in ${name}`} lang={language} rows={5} />
            <form.Lines
              name={`translations.${at}.questions`}
              label={`Ways buyers ask in ${name}`}
              lang={language}
              optional
            />
          </fieldset>
        );
      })}
      <div className="flex flex-wrap gap-2">
        {missing.map((language) => (
          <Button
            key={language}
            size="sm"
            icon={Plus}
            onClick={() => append({ language, title: "", body: "", questions: [] })}
          >
            Add {languageName(language)}
          </Button>
        ))}
      </div>
    </FieldGroup>
  );
}
