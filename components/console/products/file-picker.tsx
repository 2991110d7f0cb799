import { FileSpreadsheet } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "@/lib/core/limits";

/** The input covers the whole box, so the browser itself takes a file that is dropped there. */
export function FilePicker({ file, onPick }: { file: File | null; onPick: (file: File) => void }): ReactNode {
  return (
    <label
      className={`relative flex items-center gap-3 rounded-lg border border-control border-dashed px-4 outline-accent hover:bg-sunken has-focus-visible:outline-2 ${file ? "py-2.5" : "py-8"}`}
    >
      <FileSpreadsheet aria-hidden className="size-6 shrink-0 text-muted" strokeWidth={1.5} />
      <span className="min-w-0">
        <span className="block truncate font-medium">{file?.name ?? "Choose a CSV file, or drop it here"}</span>
        <span className="block text-muted text-xs">
          {file
            ? "Choose another file"
            : `Up to ${LIMITS.catalogFileBytes / 2 ** 20} MB. You will see a preview first.`}
        </span>
      </span>
      <input
        type="file"
        accept=".csv,.tsv,.txt,text/csv"
        className="absolute inset-0 cursor-pointer opacity-0"
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          // Otherwise choosing the same file again, once it has been put right, would not count as a change.
          target.value = "";
        }}
      />
    </label>
  );
}
