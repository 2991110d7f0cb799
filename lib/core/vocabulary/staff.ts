import { z } from "zod";

export const roleSchema = z.enum(["agent", "ops", "admin"]);
export type Role = z.infer<typeof roleSchema>;

export const ROLE_NAMES: Record<Role, string> = { agent: "Agent", ops: "Operator", admin: "Administrator" };

export const staffSchema = z.object({ id: z.string(), name: z.string(), email: z.string(), role: roleSchema });
export type Staff = z.infer<typeof staffSchema>;

export const ANY_STAFF: readonly Role[] = ["agent", "ops", "admin"];
/** Those who may see buyers and orders. */
export const SHOP_STAFF: readonly Role[] = ["agent", "admin"];
/** Those who may see traces and health. */
export const OPERATORS: readonly Role[] = ["ops", "admin"];
export const ADMINS: readonly Role[] = ["admin"];
