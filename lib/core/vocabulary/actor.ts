import type { Channel } from "./events";

/** Who a turn acts for. It comes from the saved message, never from a command's arguments. */
export type Actor = { buyerId: string; conversationId: string; session: number; channel: Channel };
