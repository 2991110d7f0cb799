/** @type {import("next").NextConfig} */
const config = {
  distDir: process.env.NEXT_DIST_DIR || ".next",
  // `npm test` runs tsc over the whole source, so the build need not do it again.
  typescript: { ignoreBuildErrors: true },
  // These load files or threads by path at run time, which a bundle would lose.
  serverExternalPackages: ["graphile-worker", "pino"],
  turbopack: {
    // Otherwise a lockfile in a parent folder is taken for the workspace root.
    root: import.meta.dirname,
    // Traces serve only standalone output. What ships here is listed under "files" in package.json.
    ignoreIssue: [{ path: "**", title: /Dynamic filesystem access/ }],
  },
  // A logged stack names real functions.
  experimental: { serverMinification: false },
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
};

export default config;
