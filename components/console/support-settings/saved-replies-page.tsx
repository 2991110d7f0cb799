"use client";

import { MessageSquareText, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { type Column, DataTable } from "@/components/ui/data-table";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import {
  addSavedReplyContract,
  changeSavedReplyContract,
  listSavedRepliesContract,
  removeSavedReplyContract,
  type SavedReply,
} from "@/lib/core/contracts/saved-replies";
import { LIMITS } from "@/lib/core/limits";
import { REPLY_VARIABLES } from "@/lib/core/reply-variables";

const FIRST_USE = {
  icon: MessageSquareText,
  title: "No saved replies yet",
  description: "Save what you write often. In the inbox, type / and part of its name.",
};

function ReplyDialog({ reply, onClose }: { reply: Partial<SavedReply>; onClose: () => void }): ReactNode {
  const add = useApiMutation(addSavedReplyContract);
  const change = useApiMutation(changeSavedReplyContract);
  const box = useRef<HTMLTextAreaElement>(null);

  function save(values: FormData): Promise<unknown> {
    const body = { name: String(values.get("name")), text: String(values.get("text")) };
    return reply.id ? change.mutateAsync({ params: { id: reply.id }, body }) : add.mutateAsync({ body });
  }
  function insert(variable: string): void {
    box.current?.setRangeText(`{{${variable}}}`, box.current.selectionStart, box.current.selectionEnd, "end");
    box.current?.focus();
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      size="lg"
      title={reply.id ? "Edit saved reply" : "New saved reply"}
      submitLabel="Save"
      onSubmit={save}
    >
      <Field label="Name">
        <Input name="name" required maxLength={60} defaultValue={reply.name} placeholder="Late parcel" />
      </Field>
      <Field label="Text" hint="These are filled in from the case:">
        <Textarea
          ref={box}
          name="text"
          required
          rows={6}
          maxLength={LIMITS.messageCharacters}
          defaultValue={reply.text}
        />
      </Field>
      <div className="-mt-2 flex flex-wrap gap-1.5">
        {Object.entries(REPLY_VARIABLES).map(([variable, meaning]) => (
          <Button key={variable} size="sm" title={meaning} onClick={() => insert(variable)}>
            {variable}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}

export function SavedRepliesPage(): ReactNode {
  const replies = useApi(listSavedRepliesContract, {});
  const remove = useApiMutation(removeSavedReplyContract);
  const [editing, setEditing] = useState<Partial<SavedReply> | null>(null);
  const [deleting, setDeleting] = useState<SavedReply | null>(null);
  const columns: Column<SavedReply>[] = [
    { header: "Name", cell: ({ name }) => name },
    { header: "Text", grow: true, className: "text-muted", cell: ({ text }) => text },
    {
      header: "Delete",
      hideHeader: true,
      cell: (reply) => <IconButton icon={Trash2} label={`Delete ${reply.name}`} onClick={() => setDeleting(reply)} />,
    },
  ];

  return (
    <Page
      title="Saved replies"
      layout="narrow"
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          New saved reply
        </Button>
      }
    >
      <Card flush>
        <QueryState query={replies} empty={FIRST_USE}>
          {({ items }) => (
            <DataTable
              label="Saved replies"
              rows={items}
              columns={columns}
              rowKey={({ id }) => id}
              onRowClick={setEditing}
            />
          )}
        </QueryState>
      </Card>
      {editing && <ReplyDialog reply={editing} onClose={() => setEditing(null)} />}
      {deleting && (
        <FormDialog
          open
          danger
          onOpenChange={() => setDeleting(null)}
          title={`Delete “${deleting.name}”?`}
          description="It goes for the whole team."
          submitLabel="Delete"
          onSubmit={() => remove.mutateAsync({ params: { id: deleting.id } })}
        />
      )}
    </Page>
  );
}
