import { clsx } from "clsx";
import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Money } from "@/components/ui/money";
import { chatText as t } from "@/lib/core/messages/words";
import { isWebAddress } from "@/lib/core/text";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { type Send, SURFACE_CARD, type SurfaceProps } from "./card";
import { Picture } from "./picture";

type Item = SurfaceOf<"products">["items"][number];

function Price({ item }: { item: Item }): ReactNode {
  return (
    <p className="flex flex-wrap items-baseline gap-x-1.5">
      {item.priceVaries && <span className="text-faint text-xs">{t("products.from")}</span>}
      <Money minor={item.priceMinor} currency={item.currency} className="font-semibold" />
      {item.compareAtMinor !== null && item.compareAtMinor > item.priceMinor && (
        <s className="text-faint text-xs">
          <span className="sr-only">{t("products.was")} </span>
          <Money minor={item.compareAtMinor} currency={item.currency} />
        </s>
      )}
      {!item.inStock && <span className="font-medium text-warning text-xs">{t("products.soldOut")}</span>}
    </p>
  );
}

/** On the picture, since a phone has no width to spare beside the title. */
function StoreLink({ url, title, children }: { url: string; title: string; children: ReactNode }): ReactNode {
  const label = t("products.inStore", { title });
  return (
    <a
      href={url}
      target="_blank"
      rel="noopener noreferrer"
      aria-label={label}
      title={label}
      className="relative z-1 shrink-0 rounded-lg"
    >
      {children}
      <ArrowUpRight
        aria-hidden
        className="absolute right-1 bottom-1 size-5 rounded-full border bg-surface p-0.5 text-muted"
      />
    </a>
  );
}

function ProductRow({ item, number, send }: { item: Item; number: number | null; send?: Send }): ReactNode {
  const { add, view, title, url } = item;
  const picture = (
    <Picture url={item.imageUrl} className={clsx("rounded-lg", send ? (number ? "size-16" : "size-24") : "size-10")} />
  );
  const name = <span className="line-clamp-2">{title}</span>;
  return (
    <li className="relative isolate flex items-center gap-3 p-2.5 pr-3 has-[[data-view]:hover]:bg-sunken/60">
      {send && isWebAddress(url) ? (
        <StoreLink url={url} title={title}>
          {picture}
        </StoreLink>
      ) : (
        picture
      )}
      {number && (
        <span
          aria-hidden
          className="absolute top-1.5 left-1.5 z-1 grid size-4.5 place-items-center rounded-full border bg-surface font-medium text-[0.6875rem] text-muted leading-none"
        >
          {number}
        </span>
      )}
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-medium leading-5">
          {send && view ? (
            <button
              type="button"
              data-view
              onClick={() => send({ choice: view.value }, view.label)}
              className="-my-3 block py-3 text-left -outline-offset-2 after:absolute after:inset-0"
            >
              {name}
            </button>
          ) : (
            name
          )}
        </p>
        <Price item={item} />
      </div>
      {send && add && (
        <Button aria-label={add.label} onClick={() => send({ choice: add.value }, add.label)} className="relative">
          {t("products.add")}
        </Button>
      )}
    </li>
  );
}

/** Numbered, because buyers say "the second one". A list needs no sideways scrolling on a phone. */
export function ProductsSurface({ surface: { items }, send }: SurfaceProps<"products">): ReactNode {
  return (
    <ol aria-label={t("products.label")} className={clsx(SURFACE_CARD, "divide-y")}>
      {items.map((item, index) => (
        <ProductRow key={item.productId} item={item} number={items.length > 1 ? index + 1 : null} send={send} />
      ))}
    </ol>
  );
}
