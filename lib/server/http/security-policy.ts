type PolicyOptions = {
  nonce: string;
  /** Who may frame the page besides ourselves, or null if nobody may. */
  framers: readonly string[] | null;
  /** React's development build evaluates text to rebuild stack traces. */
  development: boolean;
};

/** Scripts run only with this response's nonce. Styles may be inline, as menus and charts are placed with them. */
export function securityPolicy({ nonce, framers, development }: PolicyOptions): string {
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${development ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    // A catalogue's pictures stay on the shop's own image host.
    "img-src 'self' https: blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${framers ? ["'self'", ...framers].join(" ") : "'none'"}`,
  ].join("; ");
}
