"use client";

import { toast } from "@/components/ui/toast";
import type { ApiInput } from "@/lib/client/api/call";
import { useApiMutation } from "@/lib/client/api/hooks";
import type { Contract } from "@/lib/core/contracts/contract";

/** A change that needs no dialog: it waits for the server, and a refusal appears as a toast. */
export function useCaseChange<C extends Contract>(contract: C): { run: (input: ApiInput<C>) => void; busy: boolean } {
  const { mutateAsync, isPending } = useApiMutation(contract);
  return { run: (input) => void mutateAsync(input).catch(toast.error), busy: isPending };
}
