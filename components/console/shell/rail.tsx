import { MessageCircle, Search, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/kbd";
import { AccountMenu } from "./account-menu";
import { NAV_ROW, NavLink } from "./nav-link";
import { NAVIGATION } from "./navigation";
import { settingsPagesFor } from "./settings-navigation";
import { useStaff } from "./staff-context";

type RailProps = { onSearch: () => void; onHelp: () => void; onNavigate?: () => void };

export function Rail({ onSearch, onHelp, onNavigate }: RailProps): ReactNode {
  const { role } = useStaff();
  const groups = NAVIGATION.map(({ heading, entries }) => ({
    heading,
    entries: entries.filter((entry) => entry.roles.includes(role)),
  })).filter(({ entries }) => entries.length > 0);

  return (
    <nav aria-label="Console" className="flex min-h-0 min-w-0 flex-1 flex-col px-2 pb-2">
      <button
        type="button"
        onClick={onSearch}
        className="flex h-8 shrink-0 items-center gap-2.5 rounded-md border bg-surface pr-1.5 pl-2 text-faint shadow-control hover:text-ink"
      >
        <Search aria-hidden className="size-4" />
        <span className="flex-1 text-left">Search</span>
        <span aria-hidden className="pointer-coarse:hidden">
          <Kbd>⌘K</Kbd>
        </span>
      </button>
      <div className="flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto py-3">
        {groups.map(({ heading, entries }) => (
          <div key={heading} className="flex flex-col gap-px">
            {heading && <p className="px-2 pb-1 font-medium text-faint text-xs">{heading}</p>}
            {entries.map(({ label, href, icon: Icon, Count }) => (
              <NavLink key={href} href={href} onClick={onNavigate}>
                <Icon aria-hidden className="size-4" strokeWidth={1.75} />
                {label}
                {Count && (
                  <span className="ml-auto text-xs tabular-nums">
                    <Count />
                  </span>
                )}
              </NavLink>
            ))}
          </div>
        ))}
      </div>
      <a href="/" target="_blank" rel="noopener" className={NAV_ROW}>
        <MessageCircle aria-hidden className="size-4" strokeWidth={1.75} />
        Open the chat
      </a>
      {settingsPagesFor(role).length > 0 && (
        <NavLink href="/console/settings" onClick={onNavigate}>
          <Settings aria-hidden className="size-4" strokeWidth={1.75} />
          Settings
        </NavLink>
      )}
      <AccountMenu onHelp={onHelp} />
    </nav>
  );
}
