"use client";

import { type ReactNode, useState } from "react";
import { SampleNotice } from "@/components/console/overview/sample-notice";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { errorMessage } from "@/components/ui/error-message";
import { Notice } from "@/components/ui/notice";
import { Loading } from "@/components/ui/query-state";
import { Switch } from "@/components/ui/switch";
import { useApiMutation } from "@/lib/client/api/hooks";
import { importCatalogContract } from "@/lib/core/contracts/catalog";
import { LIMITS } from "@/lib/core/limits";
import { countOf } from "@/lib/core/text";
import { FilePicker } from "./file-picker";
import { ImportCounts, ImportPreview, ImportProblems } from "./import-preview";
import { EarlierImports, ImportProgress } from "./import-runs";

const TOO_LARGE = `A file is limited to ${LIMITS.catalogFileBytes / 2 ** 20} MB. Split it, and import each part.`;

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const preview = useApiMutation(importCatalogContract);
  const run = useApiMutation(importCatalogContract);
  const [file, setFile] = useState<File | null>(null);
  const [overwriteStock, setOverwriteStock] = useState(false);
  const frame = { open: true, size: "lg", onOpenChange: onClose, title: "Import products" } as const;

  function look(chosen: File, overwrite: boolean): void {
    setFile(chosen);
    setOverwriteStock(overwrite);
    run.reset();
    preview.reset();
    if (chosen.size <= LIMITS.catalogFileBytes)
      preview.mutate({ body: chosen, query: { preview: true, overwriteStock: overwrite } });
  }

  if (file && run.isPending) {
    return (
      <Dialog {...frame} description={file.name}>
        <ImportProgress fileName={file.name} />
      </Dialog>
    );
  }
  if (run.data) {
    return (
      <Dialog
        {...frame}
        footer={
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        }
      >
        <div className="flex flex-col gap-3">
          <Notice tone="success">
            Imported {countOf(run.data.products, "product")} with {countOf(run.data.variants, "variant")}.
          </Notice>
          <ImportCounts report={run.data} />
          <ImportProblems report={run.data} />
          {run.data.samplePresent && <SampleNotice />}
        </div>
      </Dialog>
    );
  }

  const report = preview.data;
  const changes = report ? report.added + report.updated : 0;
  const error = run.error ?? preview.error;
  const refusal = file && file.size > LIMITS.catalogFileBytes ? TOO_LARGE : error && errorMessage(error);
  return (
    <Dialog
      {...frame}
      description="A Shopify or WooCommerce export, or a sheet with the columns Title, Price, SKU and Stock."
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabled={changes === 0}
            onClick={() => file && run.mutate({ body: file, query: { overwriteStock, fileName: file.name } })}
          >
            {!report ? "Import" : changes > 0 ? `Import ${countOf(changes, "product")}` : "Nothing to change"}
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <FilePicker file={file} onPick={(chosen) => look(chosen, false)} />
        {refusal && (
          <Notice tone="danger" title="This file was not imported">
            {refusal}
          </Notice>
        )}
        {file && (overwriteStock || Boolean(report?.stockKept)) && (
          <Switch
            label="Overwrite stock"
            hint={
              report?.stockKept
                ? `The file's stock differs for ${countOf(report.stockKept, "variant")}. Leave this off if they have sold here since it was made.`
                : "Stock is set to what the file says."
            }
            checked={overwriteStock}
            onCheckedChange={(checked) => look(file, checked)}
          />
        )}
        {preview.isPending && <Loading />}
        {report && <ImportPreview report={report} />}
        {!file && <EarlierImports />}
      </div>
    </Dialog>
  );
}
