import { listTemplates, sendTemplate } from "@/lib/channels/whatsapp/out/templates";
import { listWhatsappTemplatesContract, sendWhatsappTemplateContract } from "@/lib/core/contracts/whatsapp";
import { ok } from "@/lib/core/result";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(listWhatsappTemplatesContract, async ({ app, params }) => {
  const templates = await listTemplates(app, params.id);
  return templates.ok ? ok({ items: templates.value, next: null }) : templates;
});

export const POST = staffRoute(sendWhatsappTemplateContract, ({ app, staff, params, body }) =>
  sendTemplate(app, params.id, staff, body),
);
