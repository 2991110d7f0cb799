import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/ui/empty-state";

export default function NotFound(): ReactNode {
  const home = (
    <a href="/" className="link">
      Go to the shop
    </a>
  );
  return (
    <main className="flex h-dvh">
      <EmptyState
        icon={Compass}
        title="There is no page here"
        description="The link may be mistyped or out of date."
        action={home}
      />
    </main>
  );
}
