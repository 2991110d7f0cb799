import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { Role } from "@/lib/core/vocabulary/staff";
import { instant } from "./columns";

export const buyers = pgTable("buyers", {
  id: text().primaryKey(),
  sample: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

export const buyerTokens = pgTable(
  "buyer_tokens",
  {
    hash: text().primaryKey(),
    buyerId: text()
      .notNull()
      .references(() => buyers.id, { onDelete: "cascade" }),
    /** In lower case: the address that the host site signed this device in with, and when its token runs out. */
    vouchedEmail: text(),
    vouchedUntil: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.buyerId)],
);

export type ContactKind = "name" | "email" | "phone" | "other";

/** What buyers have said about themselves. It helps staff search and redaction, and proves nothing. */
export const buyerContacts = pgTable(
  "buyer_contacts",
  {
    buyerId: text()
      .notNull()
      .references(() => buyers.id, { onDelete: "cascade" }),
    kind: text().$type<ContactKind>().notNull(),
    value: text().notNull(),
    /** The value as it is searched: folded, or for a phone only its digits. */
    searchKey: text().notNull(),
    givenAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.buyerId, table.kind, table.value] }),
    index("buyer_contacts_search")
      .using("gin", sql`${table.searchKey} gin_trgm_ops`)
      .where(sql`${table.kind} <> 'other'`),
    index("buyer_contacts_email").on(table.searchKey).where(sql`${table.kind} = 'email'`),
  ],
);

export const staffMembers = pgTable(
  "staff_members",
  {
    id: text().primaryKey(),
    /** In lower case. */
    email: text().notNull().unique(),
    name: text().notNull(),
    role: text().$type<Role>().notNull(),
    active: boolean().notNull().default(true),
    /** The first administrator, whom OPS_API_KEY acts as. */
    first: boolean().notNull().default(false),
    passwordHash: text(),
    /** Issuer and subject, bound at the first single sign-on. */
    oidcIdentity: text().unique(),
    lastSignInAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [uniqueIndex("staff_members_first").on(table.first).where(sql`${table.first}`)],
);

export type CredentialKind = "session" | "key" | "password_link";

/** Every secret that stands for a staff member. Deleting the row revokes it on all replicas at once. */
export const staffCredentials = pgTable(
  "staff_credentials",
  {
    id: text().primaryKey(),
    staffId: text()
      .notNull()
      .references(() => staffMembers.id, { onDelete: "cascade" }),
    kind: text().$type<CredentialKind>().notNull(),
    hash: text().notNull().unique(),
    label: text().notNull(),
    /** The secret's last characters, by which its owner can recognise it. */
    ending: text().notNull(),
    /** A session whose second factor is still to be given. Until then it stands for nobody. */
    awaitsCode: boolean().notNull().default(false),
    expiresAt: instant(),
    lastUsedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.staffId, table.kind)],
);

/** A member's authenticator app and recovery codes. Both secrets are encrypted under APP_SECRET. */
export const staffSecondFactors = pgTable("staff_second_factors", {
  staffId: text()
    .primaryKey()
    .references(() => staffMembers.id, { onDelete: "cascade" }),
  /** Null until a first code has shown that the app has it. */
  secret: text(),
  /** The secret being set up, which replaces `secret` once it is confirmed. */
  offeredSecret: text(),
  offeredUntil: instant(),
  /** The 30-second step of the last code taken. Only a later one is taken next. */
  lastStep: integer(),
  /** Of the codes not yet used. */
  recoveryHashes: text().array().notNull().default([]),
  /** Since the last right one. */
  wrongCodes: integer().notNull().default(0),
  lockedUntil: instant(),
});

export const auditLog = pgTable(
  "audit_log",
  {
    sequence: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    /** Null for the command line. */
    staffId: text().references(() => staffMembers.id),
    /** As it was then. */
    staffName: text(),
    /** `area.verb`, such as `case.release`. */
    action: text().notNull(),
    target: text().notNull(),
    detail: jsonb().$type<Record<string, unknown>>().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.staffId, table.sequence),
    index().on(table.action, table.sequence),
    index().on(table.target, table.sequence),
  ],
);
