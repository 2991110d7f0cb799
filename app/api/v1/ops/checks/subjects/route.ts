import { findCheckSubjectsContract } from "@/lib/core/contracts/rehearsal";
import { ok } from "@/lib/core/result";
import { findSubjects } from "@/lib/operations/rehearsal/marks";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(findCheckSubjectsContract, async ({ app, staff, query }) =>
  ok({ items: await findSubjects(app, staff, query) }),
);
