"use client";

import { BookOpen, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge, Status } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { type Column, DataTable } from "@/components/ui/data-table";
import { ConfirmDialog } from "@/components/ui/form/dialogs";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import { deleteArticleContract, listArticlesContract } from "@/lib/core/contracts/articles";
import type { Article } from "@/lib/core/vocabulary/articles";
import { ArticleDialog } from "./article-dialog";
import { TryQuestion } from "./try-question";

const COLUMNS: Column<Article>[] = [
  {
    header: "Article",
    grow: true,
    cell: ({ title, body, translations }) => (
      <>
        {title}{" "}
        {translations.length > 0 && (
          <Badge>{translations.map(({ language }) => language.toUpperCase()).join(" ")}</Badge>
        )}
        <span className="ml-2 font-normal text-muted max-md:hidden">{body}</span>
      </>
    ),
  },
  {
    header: "Status",
    cell: ({ published }) => (
      <Status tone={published ? "success" : "neutral"}>{published ? "Published" : "Draft"}</Status>
    ),
  },
  { header: "Edited", cell: ({ updatedAt }) => <RelativeTime at={updatedAt} />, hideBelow: "lg" },
];

const FIRST_USE = {
  icon: BookOpen,
  title: "No articles yet",
  description: "Write one for each thing buyers ask about the shop: warranty, gift wrapping, sizes.",
};

export function ArticlesPage(): ReactNode {
  const articles = useApiList(listArticlesContract, {});
  const remove = useApiMutation(deleteArticleContract);
  const [editing, setEditing] = useState<{ article: Article | null } | null>(null);
  const [deleting, setDeleting] = useState<Article | null>(null);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({ article: null })}>
      New article
    </Button>
  );
  const actions: Column<Article> = {
    header: "Delete",
    hideHeader: true,
    cell: (article) =>
      article.mirrored ? (
        <Badge>Store’s</Badge>
      ) : (
        <IconButton icon={Trash2} label={`Delete ${article.title}`} onClick={() => setDeleting(article)} />
      ),
  };

  return (
    <Page title="Articles" description="What the assistant says when buyers ask about the shop" actions={add}>
      <TryQuestion />
      <Card flush>
        <QueryState query={articles} empty={FIRST_USE}>
          {(rows) => (
            <DataTable
              label="Articles"
              rows={rows}
              columns={[...COLUMNS, actions]}
              rowKey={({ id }) => id}
              onRowClick={(article) => setEditing({ article })}
              more={articles}
            />
          )}
        </QueryState>
      </Card>
      {editing && <ArticleDialog article={editing.article} onClose={() => setEditing(null)} />}
      {deleting && (
        <ConfirmDialog
          danger
          onClose={() => setDeleting(null)}
          title={`Delete “${deleting.title}”?`}
          description="The assistant stops answering from it at once. To keep the text, unpublish it instead."
          submitLabel="Delete"
          onSubmit={() => remove.mutateAsync({ params: { id: deleting.id } })}
        />
      )}
    </Page>
  );
}
