import { workerData } from "piscina";
import { taskRunner } from "../analysis/worker-tasks.ts";
import type { DataFiles } from "../engine/game.ts";
import { Library } from "../study/library.ts";

export default taskRunner(new Library(workerData as DataFiles));
