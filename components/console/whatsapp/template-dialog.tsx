"use client";

import { MessageSquareDashed } from "lucide-react";
import { nanoid } from "nanoid";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { QueryState } from "@/components/ui/query-state";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import {
  fillTemplate,
  listWhatsappTemplatesContract,
  sendWhatsappTemplateContract,
} from "@/lib/core/contracts/whatsapp";

const NONE = {
  icon: MessageSquareDashed,
  title: "No approved template",
  description: "Create a text template in WhatsApp Manager. It appears here once Meta has approved it.",
};

export function TemplateDialog({ caseId, onClose }: { caseId: string; onClose: () => void }): ReactNode {
  const params = { id: caseId };
  const templates = useApiList(listWhatsappTemplatesContract, { params });
  const send = useApiMutation(sendWhatsappTemplateContract);
  // One id for as long as the dialog is open, so that trying again cannot send twice.
  const [eventId] = useState(() => nanoid());
  const [chosen, setChosen] = useState(0);
  const [values, setValues] = useState<Record<string, string>>({});
  const frame = { open: true, onOpenChange: onClose, title: "Send a template" };

  const template = templates.data?.[chosen];
  if (!templates.data || !template) {
    return (
      <Dialog {...frame}>
        <QueryState query={templates} empty={NONE}>
          {() => null}
        </QueryState>
      </Dialog>
    );
  }
  const { name, language, variables } = template;
  const options = templates.data.map((each, index) => ({
    value: String(index),
    label: `${each.name} (${each.language})`,
  }));
  return (
    <FormDialog
      {...frame}
      description="Meta may charge for it. Once the buyer answers, you can write freely again."
      submitLabel="Send"
      onSubmit={() => send.mutateAsync({ params, body: { eventId, name, language, values } })}
    >
      <Field label="Template">
        <Select value={chosen} options={options} onChange={({ target }) => setChosen(Number(target.value))} />
      </Field>
      {variables.map((variable) => (
        <Field key={variable} label={`Text for {{${variable}}}`}>
          <Input
            required
            value={values[variable] ?? ""}
            onChange={({ target }) => setValues({ ...values, [variable]: target.value })}
          />
        </Field>
      ))}
      <p className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-accent-soft px-3 py-2">
        {fillTemplate(template, values)}
      </p>
    </FormDialog>
  );
}
