import type { ReactNode } from "react";

export function Logo({ className = "size-6" }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={`shrink-0 ${className}`}>
      <rect width="24" height="24" rx="6" className="fill-accent" />
      <path
        d="M4 15h4c3.5 0 4.5-6 8-6h4"
        fill="none"
        strokeWidth="2"
        strokeLinecap="round"
        className="stroke-on-accent"
      />
      <circle cx="12" cy="12" r="2.6" className="fill-on-accent" />
    </svg>
  );
}
