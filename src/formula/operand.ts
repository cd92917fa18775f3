/**
 * A number that a formula works with. A constant or a variable is held here, and only the rest are computed,
 * since a call to a closure costs far more than the arithmetic in it.
 */
export class Operand {
  value = Number.NaN;
  isConstant = false;

  constructor(private readonly compute?: () => number) {}

  read(): number {
    // The plus tells the compiler that both branches are numbers, so that it boxes neither.
    return this.compute === undefined ? this.value : +this.compute();
  }
}

export function held(value: number, isConstant = true): Operand {
  const operand = new Operand();
  operand.value = value;
  operand.isConstant = isConstant;
  return operand;
}

export function operandOf(formula: { evaluate: () => number; isConstant?: boolean; operand?: Operand }): Operand {
  return formula.operand ?? (formula.isConstant ? held(formula.evaluate()) : new Operand(formula.evaluate));
}
