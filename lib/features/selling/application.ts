import { clear } from "@/lib/core/vocabulary/patches";
import { type Application, applicationSchema } from "@/lib/core/vocabulary/sellers";
import { within } from "@/lib/engine/fact";
import { type CommandFlow, type SignalFlow, type Step, write } from "@/lib/engine/flow";
import { t } from "./messages";
import { answerUnfit, applicationSent, applicationShown, askApplicant } from "./replies/application";
import { askFor, refused } from "./steps";

const FINISHED: Step = { patches: [clear("question")], goals: [{ op: "complete", kind: "seller_sign_in" }] };

/** `fault` is what was wrong with the last answer, if there was one. */
function asking(field: keyof Application, answered: Partial<Application>, fault: string | undefined): Step {
  const checkpoint = { step: field, resume: { type: "seller_apply" as const, ...answered } };
  return {
    say: [fault ? answerUnfit(fault) : askApplicant(field)],
    patches: [askFor(checkpoint.resume, field, "text")],
    goals: [{ op: "pursue", kind: "seller_sign_in", label: () => t("goal.applyingToSell"), checkpoint }],
    failure: fault ? "invalid_input" : undefined,
  };
}

export const applyToSell: CommandFlow<"seller_apply"> = async (command, _, call) => {
  const access = await call("read_seller_access", null);
  if (access.value.state !== "applicant") return { next: [{ type: "seller_sign_in" }] };
  const { application } = access.value;
  if (application) return { ...FINISHED, say: [applicationShown({ application: within(access, application) })] };

  const business = applicationSchema.shape.business.safeParse(command.business);
  if (!business.success) return asking("business", {}, command.business && business.error.issues[0]?.message);
  const message = applicationSchema.shape.message.safeParse(command.message);
  if (!message.success)
    return asking("message", { business: business.data }, command.message && message.error.issues[0]?.message);

  const refusal = await call("read_refusal", { type: "apply_to_sell" });
  if (refusal.value) return { ...FINISHED, ...refused(refusal, refusal.value) };
  const writes = [write("apply_to_sell", { business: business.data, message: message.data })];
  return { ...FINISHED, say: [applicationSent()], writes };
};

export const tellOfApplication: SignalFlow<"application_decided"> = async ({ applicationId }, _, call) => {
  const news = await call("read_application_news", { applicationId });
  return news.value ? { say: [applicationShown({ application: within(news, news.value) })] } : {};
};
