"use client";

import { clsx } from "clsx";
import { MessageSquareText } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type Ref, useImperativeHandle, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useDraft } from "@/components/chat/use-draft";
import { useOutbox } from "@/components/console/inbox/use-outbox";
import { usePresence } from "@/components/console/inbox/use-presence";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/tabs";
import { isComposing, useHotkeys } from "@/components/ui/use-hotkeys";
import type { Writing } from "@/lib/client/inbox/staff-outbox";
import type { CaseContext, CaseDetail, ThreadEvent } from "@/lib/core/contracts/case-detail";
import type { CaseItem } from "@/lib/core/contracts/cases";
import type { SavedReply } from "@/lib/core/contracts/saved-replies";
import { LIMITS } from "@/lib/core/limits";
import { variablesIn } from "@/lib/core/reply-variables";
import { AttachButton, FileLine, useReplyFile } from "./reply-file";
import { replyObstacle } from "./reply-obstacle";
import { SavedReplyList } from "./saved-reply-list";
import { useSuggestion } from "./suggestion";
import { useCollision } from "./use-collision";
import { useSavedReplies } from "./use-saved-replies";

type Kind = Writing["kind"];

const KINDS = [
  { value: "reply", label: "Reply" },
  { value: "note", label: "Note" },
] as const;

function flawOf(kind: Kind, text: string): string | null {
  const over = text.length - LIMITS.messageCharacters;
  if (over > 0)
    return `Too long by ${over.toLocaleString("en")}: the limit is ${LIMITS.messageCharacters.toLocaleString("en")} characters.`;
  const [gap] = kind === "reply" ? variablesIn(text) : [];
  return gap ? `Replace {{${gap}}} first: it has no value here.` : null;
}

/** `edit` takes a refused message back into the draft. */
export type Composer = { edit(writing: Writing): void };

type StaffComposerProps = {
  item: CaseItem;
  detail?: CaseDetail;
  context?: CaseContext;
  events?: ThreadEvent[];
  ref: Ref<Composer>;
};

/** Its box stays whatever becomes of the case, so that nobody loses their words or their cursor mid-sentence. */
export function StaffComposer({ item, detail, context, events, ref }: StaffComposerProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { outbox } = useOutbox(item.id);
  const [mode, setMode] = useDraft("mode", item.conversationId ? "reply" : "note");
  const kind: Kind = mode === "note" ? "note" : "reply";
  // Two drafts, so that a switch of mode can never turn a note into a reply.
  const drafts = { reply: useDraft("reply"), note: useDraft("note") };
  const [text, setText] = drafts[kind];
  const attaching = useReplyFile(item.id);
  const file = kind === "reply" ? attaching.file : undefined;
  const isUploading = kind === "reply" && attaching.isUploading;
  const [steps, setSteps] = useState(0);
  const offered = useSavedReplies(text, detail, context);
  const active = offered?.at(steps % offered.length);
  const obstacle = kind === "reply" ? replyObstacle(item) : null;
  const flaw = flawOf(kind, text);
  const sendable = text.trim() !== "" && !flaw && !obstacle && !offered && !isUploading;
  const collision = useCollision(item, events, drafts.reply[0] !== "");
  const [warnedOf, setWarnedOf] = useState<string | null>(null);
  const warning = kind === "reply" ? collision.warning : "";
  const isWarned = sendable && warning !== "" && warnedOf === collision.key;
  usePresence(item.id, kind === "reply" && text !== "");

  function write(next: Kind): void {
    flushSync(() => setMode(next));
    box.current?.focus();
  }
  function type(next: string): void {
    setText(next);
    setSteps(0);
    if (next === "") setWarnedOf(null);
    box.current?.focus();
  }
  const suggestion = useSuggestion(item.id, (suggested) => type([text, suggested].filter(Boolean).join("\n")));
  const canReply = kind === "reply" && obstacle === null;
  const pick = (reply: SavedReply): void => type(reply.text);
  function send(): void {
    if (!sendable) return;
    if (warning && !isWarned) {
      setWarnedOf(collision.key);
      return;
    }
    outbox.send(item.id, kind, text.trim(), collision.seen, file);
    if (file) attaching.setFile();
    type("");
  }
  useImperativeHandle(ref, () => ({
    edit(writing) {
      const [draft, setDraft] = drafts[writing.kind];
      setDraft([writing.text, draft].filter(Boolean).join("\n"));
      if (writing.file) attaching.setFile(writing.file);
      outbox.discard(writing.eventId);
      write(writing.kind);
    },
  }));
  useHotkeys({ r: () => write("reply"), n: () => write("note") });

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const keys: Record<string, () => void> = active
      ? {
          Enter: () => pick(active),
          ArrowDown: () => setSteps(steps + 1),
          ArrowUp: () => setSteps(steps - 1),
          Escape: () => type(""),
        }
      : {
          // A key held down would pass the warning unread.
          Enter: () => event.repeat || send(),
          Escape: () => box.current?.blur(),
        };
    const run = keys[event.key];
    if (!run || event.shiftKey || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    run();
  }

  return (
    <div
      data-composer
      className={clsx(
        "relative mx-3 mb-3 shrink-0 rounded-lg border shadow-control",
        kind === "note"
          ? "border-warning/40 bg-warning-soft focus-within:border-warning"
          : "border-line-strong focus-within:border-accent",
      )}
    >
      {offered && <SavedReplyList replies={offered} active={active} onPick={pick} />}
      {obstacle && (
        <Notice tone="neutral" action={obstacle.instead} className="m-1.5 mb-0">
          {obstacle.why}
        </Notice>
      )}
      {isWarned && (
        <Notice
          tone="warning"
          title={warning}
          action={
            <Button size="sm" onClick={send}>
              Send anyway
            </Button>
          }
          className="m-1.5 mb-0"
        >
          Not sent yet. Check your reply, then press Enter again.
        </Notice>
      )}
      {canReply && suggestion.card}
      <textarea
        ref={box}
        aria-label={kind === "note" ? "Private note" : "Reply to the buyer"}
        aria-activedescendant={active?.id}
        placeholder={kind === "note" ? "Only staff see notes" : "Reply to the buyer, or type / for a saved reply"}
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
        className="field-sizing-content block max-h-60 min-h-16 w-full resize-none px-3 py-2 outline-none pointer-coarse:text-lg"
      />
      <div aria-live="polite" className="px-3">
        {isUploading ? (
          <FileLine name="Uploading…" />
        ) : (
          file && <FileLine name={file.fileName} onRemove={() => attaching.setFile()} />
        )}
      </div>
      <div className="flex items-center gap-1.5 px-2 pb-2">
        <Segmented label="What to write" value={kind} options={KINDS} onChange={write} className="shrink-0" />
        <IconButton
          icon={MessageSquareText}
          label="Saved replies"
          disabled={text !== "" || obstacle !== null}
          onClick={() => type("/")}
        />
        {kind === "reply" && <AttachButton disabled={isUploading || obstacle !== null} onPick={attaching.upload} />}
        {canReply && suggestion.button}
        <p aria-live="polite" className="min-w-0 flex-1 text-danger text-xs">
          {flaw}
        </p>
        <Button
          size="sm"
          variant={sendable && !isWarned ? "primary" : "secondary"}
          disabled={!sendable || isWarned}
          onClick={send}
        >
          {kind === "note" ? "Add note" : "Send"}
        </Button>
      </div>
    </div>
  );
}
