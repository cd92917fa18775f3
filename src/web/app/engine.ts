import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DataFiles } from "../../engine/game.ts";
import type { Fault, FromWorker, JobKind, Jobs, ToWorker, WorkerParts } from "../worker/protocol.ts";

/** A worker that has not dropped its last job by then is ended, and a new one takes over. */
const PATIENCE_MS = 350;

let workerParts: WorkerParts;
let workerUrl: string;

export function prepareEngines(script: string, files: DataFiles): void {
  workerParts = { script: new Blob([script], { type: "text/javascript" }), files };
  workerUrl = URL.createObjectURL(workerParts.script);
}

/** The page's side of a worker. Giving it a job cancels the one before. */
class Engine {
  private worker: Worker | undefined;
  private isStarted = false;
  private id = 0;
  private latest: ToWorker | undefined;
  private watchdog: number | undefined;
  private hear: (message: FromWorker) => void = () => {};

  give(job: { kind: JobKind; input: unknown } | undefined, hear: Engine["hear"]): void {
    this.hear = hear;
    this.id++;
    if (job || this.worker) this.send({ id: this.id, job });
  }

  /** Its worker has loaded the games and warmed up, so the next view takes it over. */
  release(): void {
    this.give(undefined, () => {});
    if (this.worker) idle.push(this);
  }

  private close(): void {
    this.worker?.terminate();
    clearTimeout(this.watchdog);
    this.worker = this.watchdog = undefined;
    this.isStarted = false;
  }

  private send(message: ToWorker): void {
    this.latest = message;
    this.worker ??= this.spawn();
    this.worker.postMessage(message);
    if (this.isStarted) this.watch();
  }

  private watch(): void {
    this.watchdog ??= window.setTimeout(() => {
      this.close();
      this.send(this.latest!);
    }, PATIENCE_MS);
  }

  private spawn(): Worker {
    const worker = new Worker(workerUrl);
    worker.postMessage(workerParts);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      this.isStarted = true;
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
      if (data.id === this.id) this.hear(data);
      else this.watch();
    };
    worker.onerror = ({ message }) => {
      this.close();
      this.hear({ id: this.id, fault: { message: `The engine stopped: ${message}` } });
    };
    return worker;
  }
}

const idle: Engine[] = [];

export interface JobState<Reply, Input> {
  /** All the replies so far, merged. Those of the last job stand until this one has its own. */
  reply?: Partial<Reply>;
  /** What the latest reply was to. */
  input?: Input;
  fault?: Fault;
}

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Runs a job in a worker of this component's own, again whenever `input` is another object. */
export function useJob<Kind extends JobKind>(kind: Kind, input: Jobs[Kind]["input"] | undefined) {
  const [engine] = useState(() => idle.pop() ?? new Engine());
  const [state, setState] = useState<JobState<Merged<Jobs[Kind]["reply"]>, Jobs[Kind]["input"]>>({});
  const given = useRef<unknown>(undefined);
  // Not left to an effect, which would wait for the next frame.
  if (given.current !== input) {
    given.current = input;
    engine.give(input && { kind, input }, ({ reply, fault }) => {
      if (fault) setState((last) => ({ ...last, fault }));
      else if (reply) setState((last) => ({ reply: { ...last.reply, ...reply }, input }));
    });
  }
  useLayoutEffect(() => () => engine.release(), [engine]);
  return state;
}
