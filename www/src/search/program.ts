import packed from "../../generated/search_bg.wasm";
import { Program } from "../work/background";
import script from "./worker?script";

export const program = new Program(script, packed);
