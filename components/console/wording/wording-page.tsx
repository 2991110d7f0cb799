"use client";

import { MessageSquareText } from "lucide-react";
import { parseAsBoolean, useQueryStates } from "nuqs";
import { type ReactNode, useState } from "react";
import { LanguageChoice, useServedLanguage } from "@/components/console/language-choice";
import { Status } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { LoadMore } from "@/components/ui/data-table";
import { FilterBar, FilterSelect, SearchBox } from "@/components/ui/filter-bar";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { filterParam, textParam } from "@/components/ui/url-params";
import { useApi, useApiList } from "@/lib/client/api/hooks";
import { listWordingsContract, type WordedMessage } from "@/lib/core/contracts/wordings";
import { AREAS } from "@/lib/core/vocabulary/wordings";
import { WordingDialog } from "./wording-dialog";

const FILTERS = {
  language: textParam,
  search: textParam,
  area: filterParam(AREAS),
  changed: parseAsBoolean.withDefault(false),
};

const NO_FILTERS = { search: "", area: "", changed: false } as const;

function MessageRow({ message, onOpen }: { message: WordedMessage; onOpen: () => void }): ReactNode {
  const { id, about, original, text, ignored, language } = message;
  return (
    <li className="border-b last:border-b-0">
      <button
        type="button"
        onClick={onOpen}
        className="flex w-full items-start gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-sunken/70"
      >
        <span className="min-w-0 flex-1">
          <span lang={language} className="wrap-anywhere line-clamp-2">
            {text ?? original}
          </span>
          <span className="block truncate text-faint text-xs">{about ?? id}</span>
        </span>
        {text !== null && <Status tone={ignored ? "warning" : "accent"}>{ignored ? "Not used" : "Changed"}</Status>}
      </button>
    </li>
  );
}

function IgnoredNotice({ language, onShow }: { language?: string; onShow: () => void }): ReactNode {
  const ignored = useApi(listWordingsContract, { query: { language, only: "ignored", limit: 1 } });
  if (!ignored.data?.items.length) return null;
  const show = (
    <Button size="sm" onClick={onShow}>
      Show
    </Button>
  );
  return (
    <Notice tone="warning" title="Some of your wordings are not used" action={show}>
      An upgrade changed their messages, so buyers get the originals.
    </Notice>
  );
}

export function WordingPage(): ReactNode {
  const [url, setUrl] = useQueryStates(FILTERS);
  const [editing, setEditing] = useState<WordedMessage | null>(null);
  const language = useServedLanguage(url.language);
  const { search, area, changed } = url;
  const messages = useApiList(listWordingsContract, {
    query: { language, search: search || undefined, area: area || undefined, only: changed ? "changed" : undefined },
  });
  const clear = (): void => void setUrl(NO_FILTERS);
  const nothingChanged = {
    icon: MessageSquareText,
    title: "Nothing is reworded yet",
    description: "Open any message to say it in your own words.",
    action: <Button onClick={clear}>Show all messages</Button>,
  };
  const toolbar = (
    <FilterBar>
      <SearchBox label="Search messages" value={search} onChange={(search) => setUrl({ search })} />
      <LanguageChoice value={language ?? ""} onChange={(language) => setUrl({ language })} />
      <FilterSelect
        label="Where"
        value={area}
        options={AREAS.map((value) => ({ value, label: value }))}
        onChange={(area) => setUrl({ area })}
      />
      <Checkbox label="Changed only" checked={changed} onCheckedChange={(changed) => setUrl({ changed })} />
    </FilterBar>
  );

  return (
    <Page
      title="Wording"
      description="All that buyers and sellers read, in your own words"
      layout="narrow"
      toolbar={toolbar}
    >
      <IgnoredNotice language={language} onShow={() => setUrl({ ...NO_FILTERS, changed: true })} />
      <QueryState query={messages} empty={nothingChanged} onClearFilters={(search || area) && clear}>
        {(rows) => (
          <>
            {[...new Set(rows.map((row) => row.area))].map((title) => (
              <Card key={title} title={title} flush>
                <ul>
                  {rows
                    .filter((row) => row.area === title)
                    .map((row) => (
                      <MessageRow key={`${row.folder} ${row.id}`} message={row} onOpen={() => setEditing(row)} />
                    ))}
                </ul>
              </Card>
            ))}
            <LoadMore more={messages} />
          </>
        )}
      </QueryState>
      {editing && <WordingDialog message={editing} onClose={() => setEditing(null)} />}
    </Page>
  );
}
