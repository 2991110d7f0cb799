import Link from "next/link";
import type { ReactNode } from "react";
import type { SavedReply } from "@/lib/core/contracts/saved-replies";

type SavedReplyListProps = { replies: SavedReply[]; active?: SavedReply; onPick: (reply: SavedReply) => void };

function keepInView(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

/** The composer keeps the focus, and points at an option by the reply's id. */
export function SavedReplyList({ replies, active, onPick }: SavedReplyListProps): ReactNode {
  return (
    <div className="absolute inset-x-0 bottom-full z-10 mb-1 max-h-64 overflow-y-auto rounded-lg border bg-raised p-1 shadow-overlay">
      {replies.length === 0 ? (
        <p className="px-2 py-1.5 text-muted">
          No saved reply matches.{" "}
          <Link href="/console/settings/saved-replies" className="link">
            Add one
          </Link>
        </p>
      ) : (
        <div role="listbox" aria-label="Saved replies">
          {replies.map((reply) => (
            <button
              key={reply.id}
              id={reply.id}
              ref={reply === active ? keepInView : undefined}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={reply === active}
              onClick={() => onPick(reply)}
              className="block w-full rounded-md px-2 py-1 text-left hover:bg-sunken aria-selected:bg-hover"
            >
              <span className="block font-medium">{reply.name}</span>
              <span className="block truncate text-muted text-xs">{reply.text}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
