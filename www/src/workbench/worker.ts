/** The Worker that audits, exports and publishes. */

import init, { audit, convert, exportCode, publish, testVectors } from "../../generated/workbench";
import { type Progress, serve, throttled } from "../work/serve";

const api = {
  audit: (source: string, progress: Progress): ReturnType<typeof audit> =>
    audit(source, throttled(progress)),
  convert,
  exportCode,
  publish,
  testVectors,
};

export type WorkbenchApi = typeof api;

serve(init, api);
