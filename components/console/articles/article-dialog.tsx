"use client";

import type { ReactNode } from "react";
import { RehearsalStep } from "@/components/console/rehearsal/rehearsal-step";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { addArticleContract, editArticleContract } from "@/lib/core/contracts/articles";
import type { Edit } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";
import type { Article, ArticleFields } from "@/lib/core/vocabulary/articles";
import type { Draft } from "@/lib/core/vocabulary/rehearsal";
import { TranslationFields } from "./translation-fields";

type ArticleDialogProps = {
  article: Article | null;
  /** What a new one starts from. */
  draft?: Partial<ArticleFields>;
  onSaved?: () => void;
  onClose: () => void;
};

export function ArticleDialog({ article, draft, onSaved, onClose }: ArticleDialogProps): ReactNode {
  const add = useApiMutation(addArticleContract);
  const change = useApiMutation(editArticleContract);
  const form = useSchemaForm(
    addArticleContract.body,
    article ?? { title: "", body: "", published: true, translations: [], ...draft },
  );

  async function save(body: ArticleFields, { changes, expected }: Edit<ArticleFields>): Promise<void> {
    if (article) await change.mutateAsync({ params: { id: article.id }, body: { ...changes, expected } });
    else await add.mutateAsync({ body });
    toast.success("Article saved");
    onSaved?.();
  }

  /** One that stays unpublished would change nothing, so it is rehearsed as it will be once it is published. */
  function draftOf({ title, body, questions, translations, published }: ArticleFields): Draft {
    return {
      article: { id: article?.id, title, body, questions, translations, published: published || !article?.published },
    };
  }

  return (
    <FormDialog
      form={form}
      onSubmit={save}
      onClose={onClose}
      size="lg"
      title={article ? "Edit article" : "New article"}
      submitLabel="Save"
    >
      <form.Text name="title" label="Title" placeholder="Gift wrapping" readOnly={article?.mirrored} />
      <form.Textarea
        name="body"
        label="Answer"
        readOnly={article?.mirrored}
        hint={
          article?.mirrored
            ? "Copied from your store’s policies. Change it there, and it follows here."
            : "Buyers get this word for word, as plain text."
        }
        rows={6}
      />
      <form.Lines
        name="questions"
        label="Ways buyers ask"
        optional
        hint={`One a line, up to ${LIMITS.articleQuestions}. Each always gets this article, and helps with questions like it.`}
        rows={4}
        placeholder="Can you wrap it as a present?"
      />
      <TranslationFields form={form} isMirrored={article?.mirrored} />
      <form.Switch name="published" label="Published" hint="The assistant never answers from a draft." />
      <RehearsalStep form={form} draftOf={draftOf} />
    </FormDialog>
  );
}
