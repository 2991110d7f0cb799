import { replayFileContract } from "@/lib/core/contracts/replay";
import { makeReplayFile } from "@/lib/operations/replay/replay-file";
import { jsonDownload } from "@/lib/server/http/json-download";
import { staffRoute } from "@/lib/server/http/route";

export const GET = staffRoute(replayFileContract, async ({ app, params, query }) => {
  const file = await makeReplayFile(app, params.id, query);
  return file.ok ? jsonDownload(`${params.id}.replay.json`, file.value) : file;
});
