/** `fileName` must be made of our own ids. */
export function jsonDownload(fileName: string, value: unknown): Response {
  return new Response(JSON.stringify(value, null, 2), {
    headers: { "content-type": "application/json", "content-disposition": `attachment; filename="${fileName}"` },
  });
}
