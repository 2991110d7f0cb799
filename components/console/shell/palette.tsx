"use client";

import { useQueries } from "@tanstack/react-query";
import { Command } from "cmdk";
import { CornerDownRight, type LucideIcon, Search, Settings } from "lucide-react";
import { useRouter } from "next/navigation";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { SCRIM } from "@/components/ui/dialog";
import { fold } from "@/lib/core/text";
import type { Role } from "@/lib/core/vocabulary/staff";
import { NAVIGATION } from "./navigation";
import type { SearchHit } from "./search-provider";
import { SEARCH_PROVIDERS } from "./search-providers";
import { settingsPagesFor } from "./settings-navigation";
import { useStaff } from "./staff-context";

const TYPING_PAUSE_MS = 150;
const SHORTEST_QUERY = 2;

type Hit = SearchHit & { icon?: LucideIcon; keywords?: string };

function pagesMatching(role: Role, query: string): Hit[] {
  const pages: Hit[] = [
    ...NAVIGATION.flatMap((group) => group.entries)
      .filter((entry) => entry.roles.includes(role))
      .map(({ label, href, icon }) => ({ id: href, title: label, href, icon })),
    ...settingsPagesFor(role).map(({ label, href, group, keywords }) => ({
      id: href,
      title: label,
      detail: `${group} settings`,
      href,
      keywords,
      icon: Settings,
    })),
  ];
  return pages.filter(({ title, detail, keywords }) => fold([title, detail, keywords].join(" ")).includes(fold(query)));
}

function Results({ onPick }: { onPick: (href: string) => void }): ReactNode {
  const { role } = useStaff();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const settled = query === typed.trim();
  const providers =
    settled && query.length >= SHORTEST_QUERY ? SEARCH_PROVIDERS.filter(({ roles }) => roles.includes(role)) : [];
  const searches = useQueries({
    queries: providers.map(({ heading, search }) => ({
      queryKey: ["palette", heading, query],
      queryFn: ({ signal }: { signal: AbortSignal }) => search(query, signal),
      retry: false,
    })),
  });
  const groups: { heading: string; hits: Hit[] }[] = [
    { heading: "Pages", hits: pagesMatching(role, typed.trim()) },
    ...providers.map(({ heading }, index) => ({ heading, hits: searches[index]?.data ?? [] })),
  ].filter(({ hits }) => hits.length > 0);
  const searching = !settled || searches.some((search) => search.isLoading);
  const failure = searches.find((search) => search.error)?.error;

  // Results arrive after the typing, and Enter should then open the first of them.
  const [chosen, setChosen] = useState("");
  const values = groups.flatMap(({ heading, hits }) => hits.map(({ id }) => `${heading}:${id}`));

  return (
    <Command
      label="Search the console"
      shouldFilter={false}
      loop
      value={values.includes(chosen) ? chosen : (values[0] ?? "")}
      onValueChange={setChosen}
    >
      <div className="flex items-center gap-2.5 border-b px-4">
        <Search aria-hidden className="size-4 text-faint" />
        <Command.Input
          value={typed}
          onValueChange={setTyped}
          maxLength={200}
          placeholder="Search, or go to a page"
          className="h-12 min-w-0 flex-1 text-lg outline-none"
        />
      </div>
      <Command.List className="max-h-[min(24rem,60dvh)] scroll-py-2 overflow-y-auto p-1.5">
        <Command.Empty className="py-8 text-center text-muted">
          {searching ? "Searching…" : "Nothing found"}
        </Command.Empty>
        {groups.map(({ heading, hits }) => (
          <Command.Group
            key={heading}
            heading={<p className="px-2.5 py-1.5 font-medium text-faint text-xs">{heading}</p>}
          >
            {hits.map(({ id, title, detail, href, icon: Icon = CornerDownRight }) => (
              <Command.Item
                key={id}
                value={`${heading}:${id}`}
                onSelect={() => onPick(href)}
                className="flex h-9 cursor-pointer items-center gap-2.5 rounded-md px-2.5 aria-selected:bg-hover"
              >
                <Icon aria-hidden className="size-4 shrink-0 text-muted" strokeWidth={1.75} />
                <span className="truncate">{title}</span>
                <span className="min-w-0 flex-1 truncate text-faint">{detail}</span>
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
      {failure && (
        <p role="alert" className="border-t px-4 py-2 text-danger text-xs">
          Some results are missing. {failure.message}
        </p>
      )}
    </Command>
  );
}

export function Palette({ open, onOpenChange }: { open: boolean; onOpenChange: (open: boolean) => void }): ReactNode {
  const router = useRouter();
  function pick(href: string): void {
    onOpenChange(false);
    router.push(href);
  }
  return (
    <Dialog.Root open={open} onOpenChange={onOpenChange}>
      <Dialog.Portal>
        <Dialog.Overlay className={SCRIM} />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-x-3 top-[12dvh] z-50 mx-auto max-w-xl animate-appear overflow-hidden rounded-xl border bg-raised shadow-overlay"
        >
          <Dialog.Title className="sr-only">Search</Dialog.Title>
          <Results onPick={pick} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
