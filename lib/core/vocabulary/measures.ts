import { z } from "zod";

/** What the reports count. `unit` is that of each row's value, where rows have one. */
export const MEASURES = {
  outcomes: {
    label: "Outcomes",
    about: "Sessions in which a buyer wrote, by how they ended. Silence after a failure is never resolved.",
    unit: null,
  },
  rated_answers: { label: "Rated answers", about: "The messages whose answers buyers rated in the chat.", unit: null },
  conversations: {
    label: "Conversations",
    about: "Those in which a buyer wrote, each on its first day in the period.",
    unit: null,
  },
  funnel: {
    label: "From search to order",
    about: "Conversations that reached each step, and every step before it, in the period.",
    unit: null,
  },
  revenue: {
    label: "Revenue",
    about: "Orders placed in chat and not cancelled, less what was refunded.",
    unit: "money",
  },
  goals: {
    label: "Goals",
    about: "What came of the goals opened in the period. Leaving is no success.",
    unit: null,
  },
  open_carts: {
    label: "Open carts",
    about: "Carts that are still full, at today's prices, where shopping or checkout began in the period.",
    unit: "money",
  },
  stuck_checkouts: {
    label: "Checkouts stuck",
    about: "Checkouts begun in the period that are blocked, unconfirmed or left for 30 minutes, with their carts.",
    unit: "money",
  },
  lapses: {
    label: "Confirmations lapsed",
    about: "Summaries shown in the period that came to nothing, by cause.",
    unit: "money",
  },
  handoffs: { label: "Handoffs", about: "Cases opened on a conversation, by what opened them.", unit: null },
  replies: { label: "Assistant's reply", about: "From saving a buyer's message to its decision.", unit: "ms" },
  first_responses: {
    label: "First reply from staff",
    about: "From opening a case to the first reply, by the clock.",
    unit: "ms",
  },
  resolutions: { label: "Resolution", about: "From opening a case to resolving it, by the clock.", unit: "ms" },
  ratings: {
    label: "Ratings",
    about: "What buyers gave the cases resolved in the period, from 1 to 5.",
    unit: "rating",
  },
  failures: { label: "Failures", about: "Turns that did not give the buyer what they asked for.", unit: null },
  empty_searches: {
    label: "Searches with no result",
    about: "What buyers looked for and the shop did not have.",
    unit: null,
  },
  interpreters: {
    label: "Who read the messages",
    about: "Typed messages, by interpreter. A fallback is one that the language model was to read and did not.",
    unit: null,
  },
  model_tokens: {
    label: "Language model tokens",
    about: "Input and output of the calls made for conversations.",
    unit: "tokens",
  },
} as const satisfies Record<
  string,
  { label: string; about: string; unit: "money" | "ms" | "rating" | "tokens" | null }
>;

export type Measure = keyof typeof MEASURES;
export const measureSchema = z.enum(Object.keys(MEASURES) as [Measure, ...Measure[]]);

export const FUNNEL_STEPS = {
  searched: "Searched",
  added: "Added to the cart",
  summary: "Saw the order summary",
  ordered: "Ordered",
};

export const GOAL_OUTCOMES = {
  alone: "Completed without a person",
  with_staff: "Completed with staff",
  abandoned: "Given up",
  left: "Left unfinished",
  in_progress: "Still in progress",
};

/** Rows of one group on one day. They count in a period whose first day is after `after` and no later than `upTo`. */
export type GroupTally = {
  key: string;
  count: number;
  total: number;
  after: string;
  upTo: string;
  /** The time of the latest of them. */
  lastAt: string;
};

export type DayFigures = { groups: GroupTally[]; values: [value: number, count: number][] };
