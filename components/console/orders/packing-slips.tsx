"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { addressLines } from "@/lib/core/addresses/format-address";
import { countOf, listOf } from "@/lib/core/text";
import type { PackingSlip } from "@/lib/core/vocabulary/packing-slip";

type Shop = { name: string; timeZone: string };

function Slip({ slip, shop: { name, timeZone } }: { slip: PackingSlip; shop: Shop }): ReactNode {
  const { number, parcel, placedAt, address, shippingMethod, lines, due, doNotShip } = slip;
  return (
    <article
      aria-label={parcel ? `Order ${number}, parcel ${parcel}` : `Order ${number}`}
      className="wrap-anywhere flex flex-col gap-6 rounded-lg border bg-surface p-6 text-base not-last:break-after-page sm:p-10 print:border-0 print:p-0"
    >
      {doNotShip.length > 0 && (
        <p className="border-2 border-ink p-3 font-bold text-lg">Do not ship: {listOf(doNotShip)}</p>
      )}
      <header className="flex items-start justify-between gap-4">
        <p className="font-semibold text-xl tracking-tight">{name}</p>
        <div className="text-right">
          <h2 className="font-semibold text-xl tabular-nums">Order {number}</h2>
          {parcel && <p className="font-semibold">{parcel === "replacement" ? "Replacement" : `Parcel ${parcel}`}</p>}
          <p className="text-muted">{new Date(placedAt).toLocaleDateString("en", { dateStyle: "long", timeZone })}</p>
        </div>
      </header>
      <div className="flex flex-wrap justify-between gap-4">
        <p className="whitespace-pre-line text-lg">
          {address ? [...addressLines(address), address.phone ?? ""].join("\n") : "No address"}
        </p>
        <div className="sm:text-right">
          <p className="text-muted">{shippingMethod}</p>
          {due && <p className="font-semibold text-lg">Collect {due} on delivery</p>}
        </div>
      </div>
      <table className="w-full text-left">
        <thead className="text-faint text-xs">
          <tr className="h-8 border-b *:font-medium">
            <th className="w-20">Quantity</th>
            <th>Item</th>
            <th className="text-right">SKU</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ id, quantity, title, sku }) => (
            <tr key={id} className="break-inside-avoid border-b *:py-2">
              <td className="font-semibold tabular-nums">{quantity}</td>
              <td>{title}</td>
              <td className="text-right text-muted">{sku}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}

/** Printed one parcel to a sheet. */
export function PackingSlips({ slips, shop }: { slips: PackingSlip[]; shop: Shop }): ReactNode {
  return (
    <main className="min-h-dvh bg-canvas p-4 print:bg-transparent print:p-0">
      <div className="mx-auto max-w-3xl space-y-4">
        <div className="flex items-center justify-between print:hidden">
          <h1 className="font-semibold text-base">{countOf(slips.length, "packing slip")}</h1>
          <Button variant="primary" icon={Printer} disabled={slips.length === 0} onClick={() => window.print()}>
            Print
          </Button>
        </div>
        {slips.map((slip) => (
          <Slip key={`${slip.orderId} ${slip.parcel}`} slip={slip} shop={shop} />
        ))}
      </div>
    </main>
  );
}
