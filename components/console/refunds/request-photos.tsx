import type { ReactNode } from "react";
import { PhotoSurface } from "@/components/chat/surfaces/photo";

export function RequestPhotos({ photoIds }: { photoIds: string[] }): ReactNode {
  return (
    <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
      {photoIds.map((id) => (
        <PhotoSurface key={id} attachmentId={id} className="size-16" />
      ))}
    </div>
  );
}
