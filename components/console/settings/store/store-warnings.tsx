import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function StoreWarnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Notice title="Worth mending in the store">
      <ul className="list-disc pl-4">
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </Notice>
  );
}
