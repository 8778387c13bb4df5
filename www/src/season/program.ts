import packed from "../../generated/season_bg.wasm";
import { Background, Program } from "../work/background";
import type { SeasonApi } from "./worker";
import script from "./worker?script";

const program = new Program(script, packed);

export type SeasonWorker = Background<SeasonApi>;

export const seasonWorker = (): SeasonWorker => new Background(program);
