"use client";

import { type RefObject, useLayoutEffect, useRef, useState } from "react";

/** Closer to the end than this counts as reading the latest. */
const NEAR_END_PX = 80;
const HEADROOM_PX = 12;

type ThreadScroll = {
  scroller: RefObject<HTMLDivElement | null>;
  behind: boolean;
  onScroll: () => void;
  toEnd: () => void;
};
type Marks = { first: number | undefined; last: number | undefined; lastSent: string | undefined };

function distanceToEnd(box: HTMLElement): number {
  return box.scrollHeight - box.scrollTop - box.clientHeight;
}

/**
 * Follows the conversation only for a reader who is at its end or has just written. A reply taller than the
 * screen is shown from its beginning, and earlier history arrives without moving what is being read.
 */
export function useThreadScroll({ first, last, lastSent }: Marks): ThreadScroll {
  const scroller = useRef<HTMLDivElement>(null);
  const [behind, setBehind] = useState(false);
  const seen = useRef({ first, last, lastSent, toEnd: 0, height: 0, following: true });

  function onScroll(): void {
    const box = scroller.current;
    // A box that has just changed size scrolls by itself, which says nothing about the reader.
    if (!box || box.clientHeight !== seen.current.height) return;
    const toEnd = distanceToEnd(box);
    Object.assign(seen.current, { toEnd, following: toEnd < NEAR_END_PX });
    if (toEnd < NEAR_END_PX) setBehind(false);
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const before = seen.current;
    const wrote = lastSent !== before.lastSent;
    if (before.first !== undefined && first !== before.first) {
      box.scrollTop = box.scrollHeight - box.clientHeight - before.toEnd;
    } else if (wrote || before.following) {
      const arrived = [...box.querySelectorAll<HTMLElement>("[data-position]")].find(
        ({ dataset }) =>
          before.last !== undefined && dataset.author !== "buyer" && Number(dataset.position) > before.last,
      );
      box.scrollTop = arrived ? arrived.offsetTop - HEADROOM_PX : box.scrollHeight;
    } else if (last !== before.last) {
      setBehind(true);
    }
    seen.current = {
      first,
      last,
      lastSent,
      toEnd: distanceToEnd(box),
      height: box.clientHeight,
      following: wrote || before.following,
    };
  }, [first, last, lastSent]);

  // The keyboard, a notice or a growing composer shrinks the box; what was at its bottom stays in view.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      if (seen.current.following) box.scrollTop = box.scrollHeight - box.clientHeight - seen.current.toEnd;
      seen.current.height = box.clientHeight;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return {
    scroller,
    behind,
    onScroll,
    toEnd: () => scroller.current?.scrollTo({ top: scroller.current.scrollHeight }),
  };
}
