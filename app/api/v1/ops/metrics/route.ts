import { metricsContract } from "@/lib/core/contracts/health";
import { scrapeMetrics } from "@/lib/operations/health/scrape";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(metricsContract, ({ app }) => scrapeMetrics(app));
