const KB = 1024;
const MB = 1024 * KB;
const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Every size and count that is refused when exceeded. docs/configuration.md states them. */
export const LIMITS = {
  messageCharacters: 4096,
  eventIdCharacters: 200,
  formFieldCharacters: 200,
  jsonBodyBytes: 64 * KB,
  webhookBodyBytes: 4 * MB,
  catalogFileBytes: 50 * MB,
  sheetColumns: 1000,
  sheetRows: 250_000,
  sheetRowBytes: 1 * MB,
  importProblems: 1000,
  productNameCharacters: 255,
  productDescriptionCharacters: 20_000,
  productTags: 250,
  productOptions: 10,
  productVariants: 2048,
  priceMinor: 10_000_000_000,
  stockUnits: 1_000_000_000,
  historyFileBytes: 50 * MB,
  ordersFileBytes: 20 * MB,
  externalOrderLines: 500,
  attachmentBytes: 10 * MB,
  whatsappPictureBytes: 5 * MB,
  stateBytes: 16 * KB,
  openGoals: 20,
  cartLines: 100,
  lineQuantity: 999,
  articles: 200,
  articleCharacters: 2000,
  articleQuestions: 10,
  wordingCharacters: 1000,
  taughtPhrases: 2000,
  synonyms: 1000,
  synonymWords: 6,
  rehearsedMessages: 1000,
  /** In one process. */
  rehearsalsAtOnce: 3,
  standingChecks: 200,
  /** A decision records how this many of a message's requests were read, and this many links of each. */
  requestsRecorded: 12,
  linksRecorded: 16,
  labelledFileBytes: 10 * MB,
  pageItems: 200,
  buyersFoundByName: 25,
  /** A page of a trace ends early once it is this large. */
  tracePageBytes: 2 * MB,
  reportDays: 366,
  reportExportRows: 50_000,
  replayFileBytes: 50 * MB,
  commandsPerTurn: 8,
  turnAttempts: 3,
  /** How often one attempt decides again because the conversation has moved on. */
  decisionsPerAttempt: 6,
  /** In one process. Past it, messages are refused at once with 503 instead of queueing. */
  turnsInFlight: 256,
  caseTranscriptEvents: 50,
  tagsPerCase: 20,
  savedReplies: 200,
  notificationDestinations: 20,
  /** A longer reason is cut short on the request, and stays whole in the conversation. */
  refundReasonCharacters: 240,
  wrongCodesPerTarget: 5,
  stockWatchesPerBuyer: 10,
  openDrafts: 10,
  draftVariants: 100,
  businessDetailCharacters: 300,
  sellerMessageCharacters: 1000,
  sellerMessagesPerOrder: 5,
  sellerNameCharacters: 80,
  waitingSellerApplications: 500,
  /** A decided application is kept this long, and a declined applicant waits this long to apply again. */
  sellerApplicationDays: 30,
  passwordCharacters: 256,
  keysPerStaffMember: 20,
  /** In a row. Each such run locks the second factor for twice as long as the one before. */
  wrongSecondFactorCodes: 5,
  recoveryCodes: 10,
  unpaidOrdersPerUnverifiedBuyer: 3,
  unpaidUnitsPerUnverifiedBuyer: 20,
  unpaidOrdersPerProvenBuyer: 10,
  unpaidUnitsPerProvenBuyer: 100,
  /** A network address, which many people may share, gets this many times a buyer's caps. */
  buyersPerNetworkAddress: 10,
} as const;

export const TIMES = {
  /** How long a turn waits for a connected store before it makes do with the copy. */
  storeReadMs: 8000,
  /** A copy that is younger than this counts as the live order. */
  storeCopyFreshMs: 30_000,
  /** How often a write that the store does not show yet is looked up. */
  storeLookUpMs: 3000,
  /** How long after a write with no answer the store's "not done" is believed. */
  storeWriteSettleMs: 90_000,
  /** A write that the store has accepted, and does not show after this long, goes to staff. */
  storeShowsWithinMs: 600_000,
  sessionIdleMs: 30 * MINUTE,
  /** Pointing words ("the second one") hold this long after what they point at was shown. */
  referenceFreshMs: 30 * MINUTE,
  answerWaitMs: 10 * SECOND,
  /** With the sweep's period, this bounds how long a killed process can leave a message unanswered. */
  turnLeaseMs: 5 * SECOND,
  sweepEveryMs: 2 * SECOND,
  /** How far back the caps on unpaid orders count. */
  orderCapsWindowMs: 24 * 60 * MINUTE,
  /** To give the code after the password, or the first code after the QR code is shown. */
  secondFactorWaitMs: 10 * MINUTE,
  secondFactorFirstLockMs: 15 * MINUTE,
  secondFactorLongestLockMs: 24 * 60 * MINUTE,
  actionClaimMs: 30 * SECOND,
  /** How late recovery may still execute a confirmation that was saved in time. */
  confirmationGraceMs: 5 * MINUTE,
  /** How often Stripe is asked about an open payment or a pending refund, in case its webhook is lost. */
  paymentCheckMs: 10 * MINUTE,
  /** How long finished effects, mail, import records and buyers who never wrote are kept. */
  leftoversMs: 30 * 24 * 60 * MINUTE,
} as const;

/** What visitors may have open on one route of one process: for one token, for one network address, and in all. */
export const AT_ONCE = {
  streams: { token: 20, address: 200, process: 5000 },
  uploadBytes: { token: 20 * MB, address: 30 * MB, process: 120 * MB },
} as const;

export type Rate = { points: number; seconds: number };

/** The message `rateLimited` names them. Each purpose has a rate of its own, so that using up one withholds no other. */
export const RATES = {
  messagesPerConversation: { points: 60, seconds: 60 },
  messagesPerAddress: { points: 600, seconds: 60 },
  conversationsPerAddress: { points: 60, seconds: 600 },
  customerSignInsPerAddress: { points: 60, seconds: 600 },
  attachmentsPerConversation: { points: 20, seconds: 3600 },
  attachmentsPerAddress: { points: 100, seconds: 3600 },
  sellerCodesPerConversation: { points: 10, seconds: 3600 },
  stockCodesPerConversation: { points: 3, seconds: 3600 },
  signInsPerAccount: { points: 10, seconds: 900 },
  signInsPerAddress: { points: 50, seconds: 900 },
  passwordLinksPerAddress: { points: 50, seconds: 900 },
  passwordLinksPerRecipient: { points: 10, seconds: 3600 },
  codesPerRecipient: { points: 10, seconds: 3600 },
  /** Sends wait for this instead of being refused. WhatsApp allows one in six seconds, after a burst of 45. */
  whatsappPerRecipient: { points: 40, seconds: 240 },
  mailPerRecipient: { points: 10, seconds: 3600 },
} as const satisfies Record<string, Rate>;
