import { clsx } from "clsx";
import { User } from "lucide-react";
import type { ReactNode } from "react";
import { TONES } from "./badge";

const TINTS = [TONES.accent, TONES.info, TONES.success, TONES.warning];
const SIZES = { sm: "size-5 text-[0.625rem]", md: "size-7 text-xs", lg: "size-9 text-sm" };

/** Decorative: the name is always written beside it. */
export function Avatar({
  name,
  size = "md",
}: {
  name: string | null | undefined;
  size?: keyof typeof SIZES;
}): ReactNode {
  const initials = (name?.match(/(?<![\p{L}\p{M}])\p{L}/gu) ?? []).slice(0, size === "sm" ? 1 : 2).join("");
  const tint = TINTS[[...(name ?? "")].reduce((sum, character) => sum + character.charCodeAt(0), 0) % TINTS.length];
  return (
    <span
      aria-hidden
      className={clsx(
        "grid shrink-0 select-none place-items-center rounded-full font-semibold uppercase",
        SIZES[size],
        initials ? tint : TONES.neutral,
      )}
    >
      {initials || <User className="size-[55%]" />}
    </span>
  );
}
