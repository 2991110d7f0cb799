"use client";

import { createContext, type ReactNode, use } from "react";

const PLACEHOLDER = /(\[[a-z]{1,10} \d{1,6}\])/;
const CHIP = "whitespace-nowrap rounded-sm bg-info-soft px-0.5 font-normal text-info";

/** Given where the reader may ask what a placeholder stands for. */
export const Reveal = createContext<((placeholder: string) => void) | null>(null);

/** Text from the server, with each removed value marked. */
export function Redacted({ children }: { children: string }): ReactNode {
  const reveal = use(Reveal);
  let offset = 0;
  return children.split(PLACEHOLDER).map((part, index) => {
    offset += part.length;
    if (index % 2 === 0) return part;
    return reveal ? (
      <button
        key={offset}
        type="button"
        title="Reveal this value"
        onClick={() => reveal(part)}
        className={`${CHIP} min-h-6 hover:underline`}
      >
        {part}
      </button>
    ) : (
      <span key={offset} title="Personal data, removed" className={CHIP}>
        {part}
      </span>
    );
  });
}
