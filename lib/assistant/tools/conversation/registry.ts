import { readLastReply } from "./read-last-reply";

export const CONVERSATION_TOOLS = { read_last_reply: readLastReply };
