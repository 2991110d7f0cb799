import type { MessageAddress, WordedMessage } from "@/lib/core/contracts/wordings";
import { conflictsIn, type Expected, refuseConflicts } from "@/lib/core/edits";
import { ok, type Result, refuse } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { addWording } from "@/lib/platform/languages/wordings";
import { findMessage } from "./messages";

/** Null, like the original's own words, goes back to the original. So does a null `expected.text` stand for it. */
type Change = MessageAddress & { text: string | null; expected?: Expected };

export async function changeWording(app: Ctx, staff: Staff, change: Change): Promise<Result<WordedMessage>> {
  const { text: wanted, expected, ...address } = change;
  const found = await findMessage(app, address);
  if (!found.ok) return found;
  const { message, faultOf } = found.value;
  const { original, area, version } = message;
  // A few messages begin or end with a line break that belongs to them.
  const typed = original === original?.trim() ? (wanted?.trim() ?? null) : wanted;
  const text = typed === original ? null : typed;
  const fault = text === null ? undefined : faultOf(text);
  if (fault) {
    const errors = [{ pointer: "#/text", detail: fault.message }];
    return { ...refuse("invalid", `wording_${fault.cause}`, fault.message), errors };
  }
  const [from, to] = [message.text ?? original, text ?? original];
  const seen = expected?.text === undefined ? {} : { text: expected.text ?? original };
  const conflict = refuseConflicts(conflictsIn({ text: from }, { text: to }, seen));
  if (conflict) return conflict;
  if (text === message.text) return ok(message);

  const isAdded = await transact(app, async (tx) => {
    if (!(await addWording(tx, { ...address, version: version + 1, text }))) return false;
    await audit(tx, staff, text === null ? "wordings.reset" : "wordings.change", address.id, {
      title: `${area}: ${truncate(address.id, 60)}`,
      ...{ language: address.language, version: version + 1, changes: { text: { from, to } } },
    });
    return true;
  });
  // Another change took that version, and this one must now be measured against it.
  return isAdded ? ok({ ...message, text, version: version + 1, ignored: null }) : changeWording(app, staff, change);
}
