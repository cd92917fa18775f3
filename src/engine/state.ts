import type { Stateful } from "./ruleset.ts";

/** Two stateful things as one. */
export class Pair<Part extends Stateful = Stateful> implements Stateful {
  readonly width: number;

  constructor(
    protected readonly first: Part,
    protected readonly second: Part,
  ) {
    this.width = first.width + second.width;
  }

  reset(): void {
    this.first.reset();
    this.second.reset();
  }

  pack(state: Float64Array, at: number): void {
    this.first.pack(state, at);
    this.second.pack(state, at + this.first.width);
  }

  unpack(state: Float64Array, at: number): void {
    this.first.unpack(state, at);
    this.second.unpack(state, at + this.first.width);
  }
}

export class Totals implements Stateful {
  readonly values: Float64Array;

  constructor(readonly width: number) {
    this.values = new Float64Array(width);
  }

  reset(): void {
    for (let i = 0; i < this.width; i++) this.values[i] = 0;
  }

  pack(state: Float64Array, at: number): void {
    state.set(this.values, at);
  }

  unpack(state: Float64Array, at: number): void {
    for (let i = 0; i < this.width; i++) this.values[i] = state[at + i]!;
  }
}
