"use client";

import { Search } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field, Input } from "@/components/ui/field";
import { Page } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import { type DataSubjectView, findBuyersContract, listOpenDutiesContract } from "@/lib/core/contracts/privacy";
import { RetentionCard } from "./retention-card";
import { SubjectRow } from "./subject-row";

function BuyerFinder(): ReactNode {
  const find = useApiMutation(findBuyersContract);
  // Kept here, because a buyer who has been erased can no longer be found by their email.
  const [found, setFound] = useState<DataSubjectView[] | null>(null);
  const replace = (changed: DataSubjectView): void =>
    setFound((all) => all?.map((each) => (each.buyerId === changed.buyerId ? changed : each)) ?? null);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const query = String(new FormData(event.currentTarget).get("query"));
    find.mutate({ body: { query } }, { onSuccess: ({ items }) => setFound(items), onError: toast.error });
  }

  return (
    <Card
      flush
      title="Export or erase a buyer"
      description="Anyone can type an email, so first make sure of who is asking. Exports, erasures and holds are audited."
    >
      <form onSubmit={submit} className="flex items-end gap-2 p-4">
        <Field label="Exact email, phone, order number or conversation id" className="flex-1">
          <Input name="query" required maxLength={300} autoComplete="off" />
        </Field>
        <Button type="submit" icon={Search} busy={find.isPending}>
          Find
        </Button>
      </form>
      <div role="status" className="px-4 pb-3 text-muted empty:hidden">
        {found?.length === 0 && "No buyer matches that exactly."}
        {found && found.length > 1 && "One person is often several buyers, one for each browser and channel."}
      </div>
      <ul className="divide-y border-t empty:hidden">
        {found?.map((subject) => (
          <SubjectRow key={subject.buyerId} subject={subject} onChange={replace} />
        ))}
      </ul>
    </Card>
  );
}

export function PrivacyPage(): ReactNode {
  const duties = useApiList(listOpenDutiesContract, {}).data ?? [];
  return (
    <Page title="Privacy" layout="narrow">
      <BuyerFinder />
      {duties.length > 0 && (
        <Card flush title="Legal holds and waiting erasures">
          <ul className="divide-y">
            {duties.map((subject) => (
              <SubjectRow key={subject.buyerId} subject={subject} />
            ))}
          </ul>
        </Card>
      )}
      <RetentionCard />
    </Page>
  );
}
