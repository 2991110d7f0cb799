"use client";

import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { fetchApi } from "@/lib/client/api/call";
import { Button } from "./button";
import { toast } from "./toast";

async function download(url: string): Promise<void> {
  const response = await fetchApi(url);
  const link = document.createElement("a");
  link.download = /filename="([^"]+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "download";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Unlike a link, it can say why a download was refused. */
export function DownloadButton({ url, ...rest }: ComponentProps<typeof Button> & { url: string }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: download, onError: toast.error, networkMode: "always" });
  return <Button icon={Download} busy={isPending} onClick={() => mutate(url)} {...rest} />;
}
