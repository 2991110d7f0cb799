"use client";

import { createContext, use } from "react";
import { present } from "@/lib/core/result";
import type { Staff } from "@/lib/core/vocabulary/staff";

export const StaffContext = createContext<Staff | null>(null);

/** For choosing what to show. The server checks permission again on every page and route. */
export function useStaff(): Staff {
  return present(use(StaffContext), "a signed-in member of staff");
}
