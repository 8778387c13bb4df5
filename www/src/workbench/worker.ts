/** The Worker that audits, tunes, exports and publishes. */

import init, {
  audit,
  convert,
  exportCode,
  type Goals,
  publish,
  type Tuning,
  testVectors,
  tune,
} from "../../generated/workbench";
import { type Progress, serve, throttled } from "../work/serve";

const api = {
  audit: (source: string, progress: Progress): ReturnType<typeof audit> =>
    audit(source, throttled(progress)),
  tune: (source: string, goals: Goals, inSeasons: boolean, progress: Progress): Tuning =>
    tune(source, goals, inSeasons, throttled(progress)),
  convert,
  exportCode,
  publish,
  testVectors,
};

export type WorkbenchApi = typeof api;

serve(init, api);
