"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";

export const NAV_ROW =
  "flex h-7.5 pointer-coarse:h-10 shrink-0 items-center gap-2.5 whitespace-nowrap rounded-md px-2 font-medium text-muted -outline-offset-2 hover:bg-hover/70 hover:text-ink aria-[current=page]:bg-hover aria-[current=page]:text-ink";

export function NavLink({ href, ...rest }: Omit<ComponentProps<typeof Link>, "href"> & { href: string }): ReactNode {
  const path = usePathname();
  const current = path === href || (href !== "/console" && path.startsWith(`${href}/`));
  return (
    <Link href={href} prefetch={false} aria-current={current ? "page" : undefined} className={NAV_ROW} {...rest} />
  );
}
