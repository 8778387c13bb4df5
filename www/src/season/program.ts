import packed from "../../generated/season_bg.wasm";
import { type Background, Program } from "../work/background";
import type { SeasonApi } from "./worker";
import script from "./worker?script";

export const program = new Program(script, packed);

export type SeasonWorker = Background<SeasonApi>;
