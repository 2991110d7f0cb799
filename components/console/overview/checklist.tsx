"use client";

import { ChevronRight, Circle, CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useStore } from "@/components/console/settings/store/use-store";
import { useSetting } from "@/components/console/settings/use-setting";
import { useStaff } from "@/components/console/shell/staff-context";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { readSetupContract } from "@/lib/core/contracts/reports";
import { changeSettingContract } from "@/lib/core/contracts/settings";
import { checklistSetting } from "@/lib/core/settings/shop";

type Step = {
  name: keyof ResponseOf<typeof readSetupContract>["done"] | "account" | "store";
  title: string;
  about: string;
  href: string;
  /** The step is a group of settings of the same name, whose defaults may suit the shop. */
  mayStay?: true;
};

const STEPS: Step[] = [
  {
    name: "shop",
    title: "Name your shop",
    about: "With its currency and time zone. Prices are imported in that currency.",
    href: "/console/settings/shop",
  },
  {
    name: "products",
    title: "Import your products",
    about: "From a Shopify or WooCommerce export, or your own spreadsheet.",
    href: "/console/products",
  },
  {
    name: "shipping",
    title: "Set your shipping",
    about: "Where you deliver, and what it costs.",
    href: "/console/settings/shipping",
    mayStay: true,
  },
  {
    name: "tax",
    title: "Set your tax",
    about: "Your rates, and whether prices include them.",
    href: "/console/settings/tax",
    mayStay: true,
  },
  {
    name: "payment",
    title: "Choose how buyers pay",
    about: "On delivery, by bank transfer, or online through Stripe.",
    href: "/console/settings/payment",
    mayStay: true,
  },
  {
    name: "articles",
    title: "Write a first article",
    about: "The assistant answers questions about your shop from these, word for word.",
    href: "/console/articles",
  },
  {
    name: "account",
    title: "Make the account yours",
    about: "Buyers see your name on replies, and a lost password is reset by email.",
    href: "/console/settings/account",
  },
  {
    name: "staff",
    title: "Invite a colleague",
    about: "They take over when a buyer asks for a person.",
    href: "/console/settings/staff",
  },
  {
    name: "widget",
    title: "Put the chat on your site",
    about: "Name your site, and paste one line into it.",
    href: "/console/settings/widget",
  },
  {
    name: "order",
    title: "Place a first order",
    about: "Try it as a buyer would, in the chat. You can cancel it under Orders.",
    href: "/",
  },
];

const STORE_STEP: Step = {
  name: "store",
  title: "Connect your store",
  about: "It brings your products, and keeps its own shipping, tax and payment.",
  href: "/console/settings/store",
};

const LEFT_TO_A_STORE: Step["name"][] = ["products", "shipping", "tax", "payment"];
const STEPS_WITH_A_STORE = [STORE_STEP, ...STEPS.filter(({ name }) => !LEFT_TO_A_STORE.includes(name))];

export function Checklist(): ReactNode {
  const setup = useApi(readSetupContract, {}).data;
  // The first administrator starts with an address that receives no mail.
  const account = !useStaff().email.endsWith(".localhost");
  const store = useStore();
  const steps = store ? STEPS_WITH_A_STORE : STEPS;
  const done = setup && store !== undefined ? { ...setup.done, account, store: store !== null } : undefined;
  const hidden = useSetting(checklistSetting).data?.hidden ?? true;
  const change = useApiMutation(changeSettingContract);
  const next = steps.find(({ name }) => !done?.[name]);
  if (!done || !next || hidden) return null;

  const save = (key: string, body: Record<string, unknown>): void =>
    change.mutate({ params: { key }, body }, { onError: toast.error });
  const hide = (
    <Button
      size="sm"
      variant="ghost"
      disabled={change.isPending}
      onClick={() => save(checklistSetting.key, { hidden: true })}
    >
      Hide for good
    </Button>
  );
  return (
    <Card
      flush
      title="Get ready for your first order"
      description={`${steps.filter(({ name }) => done[name]).length} of ${steps.length} done`}
      actions={hide}
    >
      {!store && !done.products && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b bg-sunken/50 px-4 py-2">
          <p className="min-w-0 flex-1 basis-60 text-muted">
            <span className="font-medium text-ink">On Shopify or WooCommerce?</span> {STORE_STEP.about}
          </p>
          <ButtonLink size="sm" href={STORE_STEP.href} prefetch={false}>
            {STORE_STEP.title}
          </ButtonLink>
        </div>
      )}
      <ol className="divide-y">
        {steps.map(({ name, title, about, href, mayStay }) => (
          <li key={name} className="relative flex items-center hover:bg-sunken/70">
            <Link
              href={href}
              prefetch={false}
              target={href === "/" ? "_blank" : undefined}
              className="flex min-h-10 min-w-0 flex-1 items-center gap-3 px-4 py-1.5 -outline-offset-2"
            >
              {done[name] ? (
                <CircleCheck role="img" aria-label="Done:" className="size-4 shrink-0 text-success" />
              ) : (
                <Circle aria-hidden className="size-4 shrink-0 text-control" />
              )}
              <span className="flex min-w-0 flex-1 gap-x-3 max-md:flex-col">
                <span className={`shrink-0 font-medium md:w-44 ${done[name] ? "text-faint" : ""}`}>{title}</span>
                {!done[name] && <span className="text-muted">{about}</span>}
              </span>
              {name === next.name && <span className="font-medium text-accent-ink">Start</span>}
              {(done[name] || !mayStay) && <ChevronRight aria-hidden className="size-4 shrink-0 text-faint" />}
            </Link>
            {mayStay && !done[name] && (
              <Button
                size="sm"
                variant="ghost"
                className="mr-2"
                aria-label={`Keep as it is: ${name}`}
                onClick={() => save(name, {})}
              >
                Keep as it is
              </Button>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
