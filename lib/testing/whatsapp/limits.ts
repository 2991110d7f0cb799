import { z } from "zod";

const text = (most: number): z.ZodString => z.string().regex(/\S/).max(most);
const distinct = (values: string[]): boolean => new Set(values).size === values.length;

const button = z.strictObject({ type: z.literal("reply"), reply: z.strictObject({ id: text(256), title: text(20) }) });
const buttons = z
  .array(button)
  .min(1)
  .max(3)
  .refine((all) => distinct(all.map(({ reply }) => reply.title)) && distinct(all.map(({ reply }) => reply.id)));

const row = z.strictObject({ id: text(200), title: text(24), description: text(72).optional() });
const sections = z
  .array(z.strictObject({ title: text(24), rows: z.array(row).min(1) }))
  .min(1)
  .refine((all) => {
    const ids = all.flatMap(({ rows }) => rows.map(({ id }) => id));
    return ids.length <= 10 && distinct(ids);
  });

const body = z.strictObject({ text: text(1024) });
const parameter = z.strictObject({
  type: z.literal("text"),
  text: text(1024).refine((value) => !/[\n\t]| {5}/.test(value)),
  parameter_name: z.string().optional(),
});

const media = { id: z.string(), caption: text(1024).optional() };

/** The most bytes of each type that can be uploaded. */
export const UPLOAD_BYTES: Record<string, number> = {
  "image/jpeg": 5 * 2 ** 20,
  "image/png": 5 * 2 ** 20,
  "application/pdf": 100 * 2 ** 20,
};

/** What the Cloud API accepts, written from its specification and sharing no number with the product. */
export const contentSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.strictObject({ body: text(4096) }) }),
  z.object({ type: z.literal("image"), image: z.strictObject(media) }),
  z.object({ type: z.literal("document"), document: z.strictObject({ ...media, filename: text(240).optional() }) }),
  z.object({
    type: z.literal("interactive"),
    interactive: z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("button"), body, action: z.strictObject({ buttons }) }),
      z.strictObject({ type: z.literal("list"), body, action: z.strictObject({ button: text(20), sections }) }),
    ]),
  }),
  z.object({
    type: z.literal("template"),
    template: z.strictObject({
      name: z.string(),
      language: z.strictObject({ code: z.string() }),
      components: z.array(z.strictObject({ type: z.literal("body"), parameters: z.array(parameter) })).optional(),
    }),
  }),
]);
export type Content = z.infer<typeof contentSchema>;

export const envelopeSchema = z
  .object({
    messaging_product: z.literal("whatsapp"),
    to: z.string().regex(/^\d+$/).optional(),
    recipient: z
      .string()
      .regex(/^[A-Z]{2}\.\w{1,128}$/)
      .optional(),
    biz_opaque_callback_data: z.string().max(512).optional(),
  })
  .refine(({ to, recipient }) => (to === undefined) !== (recipient === undefined));

/** A message as a phone shows it. */
export function shownOf(content: Content): { text: string; options: { id: string; title: string }[] } {
  if (content.type === "text") return { text: content.text.body, options: [] };
  if (content.type === "template") return { text: content.template.name, options: [] };
  if (content.type === "image") return { text: content.image.caption ?? "", options: [] };
  if (content.type === "document") return { text: content.document.caption ?? "", options: [] };
  const { interactive } = content;
  const options =
    interactive.type === "button"
      ? interactive.action.buttons.map(({ reply }) => reply)
      : interactive.action.sections.flatMap(({ rows }) => rows);
  return { text: interactive.body.text, options };
}
