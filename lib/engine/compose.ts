import type { CompositionPart } from "@/lib/core/vocabulary/decision";
import type { Choice, Surface } from "@/lib/core/vocabulary/surfaces";
import type { TemplateUse } from "./template";

export type Composed = { parts: CompositionPart[]; reply: { text: string; surfaces: Surface[] } | null };

/** When one turn shows these twice, only the later one is still true. */
const SHOWN_ONCE: readonly Surface["kind"][] = ["constraints", "cart", "form"];

function identityOf(surface: Surface): string | null {
  if (surface.kind === "confirmation" || surface.kind === "action_status")
    return `${surface.kind}:${surface.kind === "confirmation" ? surface.action : surface.actionId}`;
  return SHOWN_ONCE.includes(surface.kind) ? surface.kind : null;
}

/** One row of buttons, at the end. Those offered before a form or a summary have been overtaken by it. */
function arrange(all: Surface[]): Surface[] {
  const lastAsk = all.findLastIndex(({ kind }) => kind === "form" || kind === "confirmation");
  const offered = all.flatMap((surface, index) =>
    surface.kind === "choices" && index > lastAsk ? surface.options : [],
  );
  const options: Choice[] = [...new Map(offered.map((option) => [option.value, { ...option }])).values()];
  const shown = all.filter((surface, index) => {
    const identity = identityOf(surface);
    return (
      surface.kind !== "choices" &&
      (identity === null || all.findLastIndex((other) => identityOf(other) === identity) === index)
    );
  });
  return options.length > 0 ? [...shown, { kind: "choices", options }] : shown;
}

/** The same words are said only once. */
export function textOf(parts: readonly { text: string }[]): string {
  return [...new Set(parts.map((part) => part.text))].filter(Boolean).join("\n\n");
}

/** Makes a turn's one reply. `runs` are this turn's tool runs: a fact from anywhere else is a bug. */
export function compose(uses: TemplateUse[], runs: ReadonlySet<string>): Composed {
  const rendered = uses.map(({ template, version, facts, render }) => {
    const stray = Object.keys(facts).find((name) => !runs.has(facts[name] ?? ""));
    if (stray) throw new Error(`The fact "${stray}" of ${template} comes from no tool run of this turn`);
    const { text, surfaces = [] } = render();
    return { part: { template, version, facts, text }, surfaces };
  });
  const parts = rendered.map(({ part }) => part);
  const text = textOf(parts);
  const surfaces = arrange(rendered.flatMap((each) => each.surfaces));
  return { parts, reply: text || surfaces.length > 0 ? { text, surfaces } : null };
}
