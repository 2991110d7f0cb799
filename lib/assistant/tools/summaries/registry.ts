import { readSummary } from "./read-summary";

export const SUMMARY_TOOLS = { read_summary: readSummary };
