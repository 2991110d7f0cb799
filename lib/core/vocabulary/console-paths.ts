/** With a position, the trace opens on that turn. */
export function tracePath(conversationId: string, position?: number | null): string {
  return `/console/traces/${conversationId}${position ? `?turn=${position}` : ""}`;
}

export function actionPath(actionId: string): string {
  return `/console/actions?action=${actionId}`;
}
