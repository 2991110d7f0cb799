import { clsx } from "clsx";
import { ArrowDown, Check } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useRef } from "react";
import { useDraft } from "@/components/chat/use-draft";
import { Button } from "@/components/ui/button";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { countryOfLanguage, countryOptions } from "@/lib/client/chat/countries";
import { chatText as t } from "@/lib/core/messages/words";
import type { FormField, SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { type Send, SURFACE_CARD, type SurfaceProps } from "./card";

const HALF_WIDTH = new Set(["region", "postalCode"]);

function Control({ field, initial, formName }: { field: FormField; initial: string; formName: string }): ReactNode {
  const [value, setValue] = useDraft(`${formName}:${field.name}`, initial);
  const shared = {
    name: field.name,
    required: field.required,
    autoComplete: field.autocomplete,
    value,
    onChange: (event: { target: { value: string } }) => setValue(event.target.value),
  };
  if (field.type === "textarea") return <Textarea {...shared} maxLength={2000} />;
  if (field.type !== "country") return <Input {...shared} type={field.type} maxLength={200} />;
  return (
    <Select {...shared} options={countryOptions()}>
      <option value="">{t("form.chooseCountry")}</option>
    </Select>
  );
}

function OpenForm({ surface, send }: { surface: SurfaceOf<"form">; send: Send }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // The button that was pressed has gone with the earlier form. Someone who has since moved on keeps their place.
    if (document.activeElement === document.body)
      form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, []);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = Object.fromEntries(
      [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]),
    );
    send({ form: surface.name, values }, surface.title);
  }
  return (
    <form
      ref={form}
      aria-label={surface.title}
      onSubmit={submit}
      className={clsx(SURFACE_CARD, "grid grid-cols-2 gap-3 p-4")}
    >
      <p className="col-span-2 font-semibold text-chat">{surface.title}</p>
      {surface.fields.map((field) => (
        <Field
          key={field.name}
          label={
            <>
              {field.label}
              {!field.required && !HALF_WIDTH.has(field.name) && (
                <span className="font-normal text-faint"> {t("form.optional")}</span>
              )}
            </>
          }
          error={surface.errors[field.name]}
          className={HALF_WIDTH.has(field.name) ? undefined : "col-span-2"}
        >
          <Control
            field={field}
            formName={surface.name}
            initial={
              surface.values[field.name] ?? (field.type === "country" ? countryOfLanguage(navigator.language) : "")
            }
          />
        </Field>
      ))}
      <Button type="submit" variant="primary" size="lg" className="col-span-2 mt-1">
        {surface.submitLabel}
      </Button>
    </form>
  );
}

export function FormSurface({ surface, state, send }: SurfaceProps<"form">): ReactNode {
  if (send && state.is === "open") return <OpenForm surface={surface} send={send} />;
  const Icon = state.is === "submitted" ? Check : ArrowDown;
  return (
    <div className={clsx(SURFACE_CARD, "px-4 py-2.5")}>
      <div className="flex items-center justify-between gap-3">
        <p className="font-medium">{surface.title}</p>
        {state.is !== "open" && (
          <p className="flex shrink-0 items-center gap-1 text-muted text-sm">
            <Icon aria-hidden className="size-3.5" />
            {state.is === "submitted" ? t("form.submitted") : t("form.replaced")}
          </p>
        )}
      </div>
      {!send && <p className="text-faint text-xs">{surface.fields.map(({ label }) => label).join(", ")}</p>}
      {!send &&
        Object.entries(surface.errors).map(([name, error]) => (
          <p key={name} className="text-danger text-xs">
            {error}
          </p>
        ))}
    </div>
  );
}
