"use client";

import { type ReactNode, useState } from "react";
import { ArticleDialog } from "@/components/console/articles/article-dialog";
import { SynonymDialog } from "@/components/console/teach/synonym-dialog";
import { TeachDialog } from "@/components/console/teach/teach-dialog";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { type GapDetail, type GapItem, noteRemedyContract } from "@/lib/core/contracts/gaps";
import { articleFieldsSchema } from "@/lib/core/vocabulary/articles";
import type { GapKind, RemedyKind } from "@/lib/core/vocabulary/gaps";

export const REMEDIES: Record<RemedyKind, { label: string; done: string }> = {
  article: { label: "Write the article", done: "wrote an article" },
  phrase: { label: "Teach the phrase", done: "taught a phrase" },
  synonym: { label: "Add a synonym", done: "added a synonym" },
};

const SUGGESTED: Record<GapKind, RemedyKind> = {
  unanswered: "article",
  misread: "phrase",
  empty_search: "synonym",
  handoff: "article",
};

export function suggestedFor({ kind }: GapItem): RemedyKind {
  return SUGGESTED[kind];
}

/** Fewer than an article may have, which leaves room for the writer's own. */
const QUESTIONS = 6;

type RemedyDialogProps = { gap: GapDetail; kind: RemedyKind; onClose: () => void };

/** The usual dialog, started from the gap as it was when this opened. */
export function RemedyDialog({ gap: latest, kind, onClose }: RemedyDialogProps): ReactNode {
  const [{ id, topic, questions, thing, messages }] = useState(latest);
  const note = useApiMutation(noteRemedyContract);
  // The dialog is gone by the time of the answer, so the toast cannot wait for a callback.
  const onSaved = (): void => void note.mutateAsync({ params: { id }, body: { kind } }).catch(toast.error);
  const saving = { onSaved, onClose };
  const [typical] = messages;
  const from = typical && { conversationId: typical.conversationId, position: typical.position };
  if (kind === "phrase") return <TeachDialog draft={{ text: typical?.text ?? "", from }} {...saving} />;
  if (kind === "synonym")
    return <SynonymDialog draft={{ message: typical?.text, phrase: thing ?? "", from }} {...saving} />;
  const fitting = questions.filter((question) => articleFieldsSchema.shape.questions.safeParse([question]).success);
  return <ArticleDialog article={null} draft={{ title: topic, questions: fitting.slice(0, QUESTIONS) }} {...saving} />;
}
