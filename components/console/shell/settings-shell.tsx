"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { NavLink } from "./nav-link";
import { settingsPagesFor } from "./settings-navigation";
import { useStaff } from "./staff-context";

/** On a phone the list is a strip, most of it off the screen. */
function reveal(entry: HTMLElement | null): void {
  if (entry) entry.parentElement?.scrollTo({ left: entry.offsetLeft - (window.innerWidth - entry.offsetWidth) / 2 });
}

export function SettingsShell({ children }: { children: ReactNode }): ReactNode {
  const pages = settingsPagesFor(useStaff().role);
  const path = usePathname();
  return (
    <div className="flex h-full min-h-0 flex-col lg:flex-row">
      <nav
        aria-label="Settings"
        className="flex shrink-0 gap-px overflow-auto p-2 max-lg:border-b lg:w-48 lg:flex-col lg:border-r lg:pt-0"
      >
        <p className="flex h-12 shrink-0 items-center px-2 font-semibold text-base max-lg:hidden">Settings</p>
        {pages.map(({ group, label, href }, index) => (
          <div key={href} ref={href === path ? reveal : undefined}>
            {group !== pages[index - 1]?.group && (
              <p className="px-2 pt-3 pb-1 font-medium text-faint text-xs max-lg:hidden">{group}</p>
            )}
            <NavLink href={href}>{label}</NavLink>
          </div>
        ))}
      </nav>
      <div className="min-h-0 min-w-0 flex-1">{children}</div>
    </div>
  );
}
