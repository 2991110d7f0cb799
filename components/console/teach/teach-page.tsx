"use client";

import { useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { CheckList } from "@/components/console/rehearsal/check-list";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { choiceParam } from "@/components/ui/url-params";
import { PhraseList } from "./phrase-list";
import { type LinkDraft, SynonymDialog } from "./synonym-dialog";
import { SynonymList } from "./synonym-list";
import { type LessonDraft, TeachDialog } from "./teach-dialog";
import { TryPhrase } from "./try-phrase";
import { UnclearList } from "./unclear-list";

const TABS = [
  { value: "review", label: "To review" },
  { value: "taught", label: "Taught" },
  { value: "synonyms", label: "Synonyms" },
  { value: "checks", label: "Checks" },
] as const;

export function TeachPage(): ReactNode {
  const [{ tab }, setUrl] = useQueryStates({ tab: choiceParam(["review", "taught", "synonyms", "checks"], "review") });
  const [draft, setDraft] = useState<LessonDraft | null>(null);
  const [link, setLink] = useState<LinkDraft | null>(null);
  return (
    <Page
      title="Teach"
      description="Show the assistant what your buyers mean. It learns at once, with no restart"
      actions={<Button onClick={() => setLink({})}>Add a synonym</Button>}
    >
      <TryPhrase onTeach={setDraft} onLink={setLink} />
      <Card flush>
        <Tabs
          label="Phrases"
          value={tab}
          onChange={(next) => setUrl({ tab: next })}
          options={TABS}
          listClassName="px-4"
        >
          {tab === "review" && <UnclearList onTeach={setDraft} onLink={setLink} />}
          {tab === "taught" && <PhraseList onTeach={setDraft} />}
          {tab === "synonyms" && <SynonymList onLink={setLink} />}
          {tab === "checks" && <CheckList />}
        </Tabs>
      </Card>
      {draft && <TeachDialog draft={draft} onClose={() => setDraft(null)} />}
      {link && <SynonymDialog draft={link} onClose={() => setLink(null)} />}
    </Page>
  );
}
