"use client";

import { ChevronsUpDown, Keyboard, LogOut } from "lucide-react";
import { signOut } from "next-auth/react";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/ui/avatar";
import type { Option } from "@/components/ui/field";
import { Menu, MenuChoices, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { applyTheme, currentTheme, type Theme } from "@/components/ui/theme";
import { toast } from "@/components/ui/toast";
import { ROLE_NAMES } from "@/lib/core/vocabulary/staff";
import { useStaff } from "./staff-context";

const THEMES: Option<Theme>[] = [
  { value: "system", label: "Match this device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

/** Mounted only while the menu is open, so never on the server. */
function ThemeChoices(): ReactNode {
  const [theme] = useState(currentTheme);
  return <MenuChoices label="Theme" value={theme} options={THEMES} onChange={applyTheme} />;
}

export function AccountMenu({ onHelp }: { onHelp: () => void }): ReactNode {
  const staff = useStaff();
  const trigger = (
    <button type="button" className="mt-2 flex shrink-0 items-center gap-2 rounded-md p-1.5 text-left hover:bg-hover">
      <Avatar name={staff.name} />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium leading-4">{staff.name}</span>
        <span className="block text-faint text-xs">{ROLE_NAMES[staff.role]}</span>
      </span>
      <ChevronsUpDown aria-hidden className="size-3.5 text-faint" />
      <span className="sr-only">Account menu</span>
    </button>
  );
  return (
    <Menu trigger={trigger} align="start">
      <ThemeChoices />
      <MenuSeparator />
      <MenuItem icon={Keyboard} onSelect={onHelp}>
        Keyboard shortcuts
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={() => signOut({ callbackUrl: "/console/sign-in" }).catch(toast.error)}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
