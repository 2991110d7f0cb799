import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  buyer: "bg-sunken",
  assistant: "border text-muted",
  reply: "bg-accent-soft",
  note: "bg-warning-soft ring-1 ring-warning/25 ring-inset",
};

type BubbleProps = ComponentProps<"article"> & {
  look: keyof typeof LOOKS;
  /** Who, when, and what became of it. */
  caption: ReactNode;
  marked?: boolean;
};

/** The buyer's words stand on the left, and the shop's on the right. */
export function Bubble({ look, caption, marked, children, ...rest }: BubbleProps): ReactNode {
  const side = look === "buyer" ? "items-start self-start" : "items-end self-end";
  return (
    <article {...rest} className={clsx("flex max-w-[88%] flex-col gap-0.5", side)}>
      <div
        className={clsx(
          "wrap-anywhere flex max-w-full flex-col gap-1.5 whitespace-pre-wrap rounded-lg px-3 py-1.5",
          LOOKS[look],
          marked && "outline-2 outline-accent outline-offset-1",
        )}
      >
        {children}
      </div>
      <p
        className={clsx(
          "flex flex-wrap items-center gap-x-2 px-1 text-faint text-xs",
          look !== "buyer" && "justify-end",
        )}
      >
        {caption}
      </p>
    </article>
  );
}
