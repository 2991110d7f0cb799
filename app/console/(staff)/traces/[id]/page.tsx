import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TracePage } from "@/components/console/traces/trace-page";
import { readTraceContract } from "@/lib/core/contracts/traces";
import { storable } from "@/lib/core/text";
import { findSession } from "@/lib/operations/trace/sessions";
import { requireStaff } from "@/lib/server/auth/page";
import { currentApp } from "@/lib/server/current-app";

export const metadata: Metadata = { title: "Trace" };

type Props = { params: Promise<{ id: string }>; searchParams: Promise<object> };

/** The session is settled here, so that one which begins while the page is open does not take its place. */
export default async function TraceRoute({ params, searchParams }: Props): Promise<ReactNode> {
  await requireStaff(readTraceContract.access);
  const id = storable((await params).id);
  const { session, turn } = readTraceContract.query.safeParse(await searchParams).data ?? {};
  const found = await findSession(await currentApp(), id, { session, turn });
  if (!found.ok) notFound();
  const { ordinal } = found.value;
  return <TracePage key={`${id}:${ordinal}:${turn}`} id={id} session={ordinal} turn={turn} />;
}
