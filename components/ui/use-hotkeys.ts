"use client";

import { useEffect, useEffectEvent } from "react";

/** Safari ends the composition before the keydown that picked a candidate, and marks that key only by code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

const OWNS_KEYS = "input, textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]";

/**
 * Keys are lower-case `event.key` values: "j", "?", "escape", or "mod+k" for Cmd or Ctrl.
 * Only "mod+" keys fire inside a field, dialog or menu, and none fires during input-method composition.
 */
export function useHotkeys(bindings: Record<string, ((event: KeyboardEvent) => unknown) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // Autofill sends keydown events that have no key.
    if (!event.key || event.defaultPrevented || event.altKey || isComposing(event)) return;
    const withMod = event.metaKey || event.ctrlKey;
    if (!withMod && event.target instanceof Element && event.target.closest(OWNS_KEYS)) return;
    const run = bindings[`${withMod ? "mod+" : ""}${event.key.toLowerCase()}`];
    if (!run) return;
    event.preventDefault();
    run(event);
  });
  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}
