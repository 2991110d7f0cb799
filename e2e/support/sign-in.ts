import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import type { Role, Staff } from "@/lib/core/vocabulary/staff";
import { call, ops } from "./api";
import { uniqueWord } from "./unique-word";

export type Member = Staff & { password: string };

const NAMES: Record<Role, string> = { agent: "Noor Haddad", ops: "Teo Lindqvist", admin: "Ruth Okafor" };

/** A new staff member who has accepted their invitation. */
async function newMember(role: Role, name = NAMES[role]): Promise<Member> {
  const email = `${role}-${uniqueWord()}@example.com`;
  const password = randomUUID();
  const { member, link } = await ops("POST", "/staff", { email, name, role });
  await call("POST", "/staff/password", undefined, { token: new URL(link).hash.slice(1), password });
  return { id: member.id, email, name, role, password };
}

/** Signs the page's browser in as a new staff member. It opens no page: go to one afterwards. */
export async function signIn(page: Page, role: Role, name?: string): Promise<Member> {
  const member = await newMember(role, name);
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, email: member.email, password: member.password, json: "true" };
  await page.request.post("/api/auth/callback/credentials", { form });
  await expect(await page.request.get("/api/v1/ops/account"), "the sign-in").toBeOK();
  return member;
}
