"use client";

import { Paperclip, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useDraft } from "@/components/chat/use-draft";
import { IconButton } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { REPLY_FILE_TYPES, type ReplyFile, uploadReplyFileContract } from "@/lib/core/contracts/attachments";

type Attaching = {
  file?: ReplyFile;
  isUploading: boolean;
  setFile(file?: ReplyFile): void;
  upload(picked: File): void;
};

/** A file is stored as soon as it is picked, so the draft and the outbox keep only its id and name. */
export function useReplyFile(caseId: string): Attaching {
  const [id, setId] = useDraft("file-id");
  const [fileName, setFileName] = useDraft("file-name");
  const { mutate, isPending } = useApiMutation(uploadReplyFileContract);
  function setFile(file?: ReplyFile): void {
    setId(file?.id ?? "");
    setFileName(file?.fileName ?? "");
  }
  return {
    file: id ? { id, fileName } : undefined,
    isUploading: isPending,
    setFile,
    upload: (body) =>
      mutate(
        { params: { id: caseId }, query: { name: body.name }, body },
        { onSuccess: setFile, onError: toast.error },
      ),
  };
}

export function AttachButton({ disabled, onPick }: { disabled: boolean; onPick: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        icon={Paperclip}
        label="Attach a PDF or picture"
        disabled={disabled}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        hidden
        accept={REPLY_FILE_TYPES.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          // Or picking the same file again would change nothing.
          target.value = "";
        }}
      />
    </>
  );
}

export function FileLine({ name, onRemove }: { name: string; onRemove?: () => void }): ReactNode {
  return (
    <p className="flex min-w-0 items-center gap-1.5 text-muted text-xs">
      <Paperclip aria-hidden className="size-3.5 shrink-0" />
      <span className="truncate">{name}</span>
      {onRemove && <IconButton icon={X} label="Remove the file" onClick={onRemove} />}
    </p>
  );
}
