import type { SourceCache } from "@/lib/commerce/articles/sources";
import { SketchIndex } from "@/lib/commerce/catalog/search/sketch-index";
import type { Lease } from "@/lib/journal/lease";
import type { SavingTrials } from "@/lib/operations/health/can-save";
import type { Ctx, Services } from "@/lib/platform/context";
import type { TopicCaches } from "@/lib/platform/live/cached-until";
import { type EncoderState, startEncoder } from "@/lib/platform/models/encoder";
import type { ModelState } from "@/lib/platform/models/language-model";
import { createSettingsCache, type SettingsCache } from "@/lib/platform/settings/read";
import { createMetrics, type Metrics } from "@/lib/platform/telemetry/metrics";
import { startTracing, type Tracing } from "@/lib/platform/telemetry/spans";
import type { OpenStore } from "@/lib/stores/connected/connection";
import { LiveReads } from "@/lib/stores/connected/live-reads";

declare module "@/lib/platform/context" {
  interface Services {
    encoder(): EncoderState;
    /** A process has one encoder, so the version is always the same. */
    sketches(encoderVersion: string): SketchIndex;
    tracing(): Promise<Tracing>;
    metrics: Metrics;
    settings: SettingsCache;
    topicCaches: TopicCaches;
    answerSources: SourceCache;
    /** The encoder versions for which older product vectors have been dropped. */
    checkedEncoders: Set<string>;
    /** Those that this process is working under. */
    leases: Set<Lease>;
    /** The chores whose wake-up is about to be sent. */
    waking: Set<string>;
    savingTrials: SavingTrials;
    languageModel: ModelState;
    openStore: OpenStore;
    liveStore: Pick<LiveReads, keyof LiveReads>;
    rehearsals: { count: number };
    shadowComparisons: { count: number };
  }
}

/** For what is costly to start, and which many commands never use. */
function onFirstUse<T, Given extends unknown[]>(make: (...given: Given) => T): (...given: Given) => T {
  let made: T | undefined;
  return (...given) => (made ??= make(...given));
}

/** Next loads each module more than once, so nothing that a process must have only one of can live in a module. */
export function createServices(app: () => Ctx, live: Ctx["live"]): Services {
  return {
    encoder: onFirstUse(() => startEncoder(app().env)),
    sketches: onFirstUse((version: string) => new SketchIndex(app(), version)),
    tracing: onFirstUse(() => startTracing(app())),
    metrics: createMetrics(),
    settings: createSettingsCache(live),
    topicCaches: new Map(),
    answerSources: new Map(),
    checkedEncoders: new Set(),
    leases: new Set(),
    waking: new Set(),
    savingTrials: {},
    openStore: {},
    liveStore: new LiveReads(app),
    languageModel: { failures: 0, pausedUntil: 0 },
    shadowComparisons: { count: 0 },
    rehearsals: { count: 0 },
  };
}
