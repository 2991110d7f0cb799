"use client";

import type { ReactNode } from "react";
import { Field, Input, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { addArticleContract, changeArticleContract } from "@/lib/core/contracts/articles";
import { LIMITS } from "@/lib/core/limits";
import { type Article, articleFieldsSchema } from "@/lib/core/vocabulary/articles";

/** `article` is as it was when the dialog opened, so that saving notices a colleague's edit since. */
export function ArticleDialog({ article, onClose }: { article: Article | null; onClose: () => void }): ReactNode {
  const add = useApiMutation(addArticleContract);
  const change = useApiMutation(changeArticleContract);

  async function save(values: FormData): Promise<void> {
    const fields = articleFieldsSchema.safeParse({
      title: values.get("title"),
      body: String(values.get("body")).replaceAll("\r\n", "\n"),
      questions: String(values.get("questions"))
        .split("\n")
        .filter((line) => line.trim() !== ""),
      published: values.has("published"),
    });
    if (!fields.success) throw new Error(fields.error.issues[0]?.message);
    if (article)
      await change.mutateAsync({ params: { id: article.id }, body: { ...fields.data, version: article.version } });
    else await add.mutateAsync({ body: fields.data });
    toast.success("Article saved");
  }

  return (
    <FormDialog
      open
      onOpenChange={onClose}
      size="lg"
      title={article ? "Edit article" : "New article"}
      submitLabel="Save"
      onSubmit={save}
    >
      <Field label="Title">
        <Input name="title" required maxLength={120} defaultValue={article?.title} placeholder="Gift wrapping" />
      </Field>
      <Field label="Answer" hint="Buyers get this word for word, as plain text.">
        <Textarea name="body" required rows={6} maxLength={LIMITS.articleCharacters} defaultValue={article?.body} />
      </Field>
      <Field
        label="Ways buyers ask"
        optional
        hint={`One a line, up to ${LIMITS.articleQuestions}. They help the assistant find this article.`}
      >
        <Textarea
          name="questions"
          rows={4}
          defaultValue={article?.questions.join("\n")}
          placeholder="Can you wrap it as a present?"
        />
      </Field>
      <Switch
        name="published"
        label="Published"
        hint="The assistant never answers from a draft."
        defaultChecked={article?.published ?? true}
      />
    </FormDialog>
  );
}
