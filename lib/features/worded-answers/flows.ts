import { truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Scene } from "@/lib/core/vocabulary/decision";
import type { Passage, WordedAnswer } from "@/lib/core/vocabulary/passages";
import { within } from "@/lib/engine/fact";
import type { CallTool, CommandFlow } from "@/lib/engine/flow";
import { buttons, type TemplateUse, template } from "@/lib/engine/template";
import { t } from "./messages";
import type { Asked } from "./tools";

const wordedAnswer = template(
  "answer.worded",
  1,
  ({ answer: { sentences, passages } }: { answer: WordedAnswer }, question: string) => {
    const cited = passages.filter((_, at) => sentences.some(({ passage }) => passage === at + 1));
    const sources = cited.map(({ source, title }) =>
      choice(t("button.source", { title: truncate(title, 60) }), {
        type: "show_source",
        source,
        question: source.kind === "settings" ? question : "",
      }),
    );
    return { text: sentences.map(({ text }) => text).join(" "), surfaces: [buttons(...sources)] };
  },
);

const sourceText = template("answer.source", 1, ({ passage }: { passage: Passage | null }) => ({
  text: passage ? t("answer.source", { title: passage.title, quote: passage.quote }) : t("answer.source.gone"),
}));

/** Null unless the shop lets a language model word answers, and this one has passed the check. */
export async function worded(asked: Asked, scene: Scene, call: CallTool): Promise<TemplateUse | null> {
  const answer = scene.flags.wordedAnswers ? await call("word_answer", asked) : null;
  return answer?.value?.verdict === "shown"
    ? wordedAnswer({ answer: within(answer, answer.value) }, asked.question)
    : null;
}

export const showSource: CommandFlow<"show_source"> = async ({ source, question }, _, call) => ({
  say: [sourceText({ passage: await call("read_source", { source, question }) })],
  outcome: "same_question",
});
