import { workerData } from "piscina";
import { taskRunner } from "../analysis/works.ts";
import type { DataFiles } from "../engine/game.ts";
import { Library } from "../study/library.ts";
import { inOwnLoop } from "./own-loop.ts";

export default taskRunner(new Library(workerData as DataFiles), inOwnLoop);
