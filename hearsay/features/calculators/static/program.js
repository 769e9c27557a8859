// Replays the steps that formulas/live.py recorded. A step that cannot be computed holds a Failure, which spreads.

export class Failure {
  constructor(reason) {
    this.reason = reason;
  }
}

export const significant = (number) => (Number.isInteger(number) ? number : Number(number.toPrecision(15)));

function sum(...numbers) {
  let [result, lost] = [0, 0];
  for (const number of numbers) {
    const next = result + number;
    lost += Math.abs(result) >= Math.abs(number) ? result - next + number : number - next + result;
    result = next;
  }
  return result + lost;
}

// What `+` means in a formula: a sum within its terms' float error of a short decimal is that decimal.
function total(...numbers) {
  const [result, size] = [sum(...numbers), sum(...numbers.map(Math.abs))];
  if (numbers.every(Number.isInteger)) return result;
  const places = 13 - Math.floor(Math.log10(size));
  const short = Number(`${Math.round(result * 10 ** places)}e${-places}`);
  return Math.abs(short - result) <= 2 ** (Math.floor(Math.log2(size)) - 51) ? short : result;
}

const OPERATIONS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => (b === 0 ? new Failure("division by zero") : a / b),
  power: (a, b) => a ** b,
  log: (a, base = Math.E) => (a > 0 && base > 0 ? Math.log(a) / Math.log(base) : NaN),
  abs: Math.abs,
  exp: Math.exp,
  sqrt: Math.sqrt,
  floor: Math.floor,
  min: Math.min,
  max: Math.max,
  sum,
  total,
  significant,
  less: (a, b) => a < b,
  atMost: (a, b) => a <= b,
  equal: (a, b) => a === b,
  not: (a) => !a,
  all: (...verdicts) => verdicts.every(Boolean),
  any: (...verdicts) => verdicts.some(Boolean),
  sorted: (...numbers) => numbers.sort((a, b) => a - b),
  item: (list, position) => list[position],
  require: (holds, reason) => holds || new Failure(reason),
  last: (...values) => values.at(-1),
};

// Only the entry that is picked can fail, as only the branch of an `if` that is taken can.
function lookup(key, ...pairs) {
  if (key instanceof Failure) return key;
  const found = pairs.findIndex((candidate, position) => position % 2 === 0 && candidate === key);
  return found < 0 ? new Failure(`there is no item ${key}`) : pairs[found + 1];
}

function apply(operation, operands) {
  if (operation === "lookup") return lookup(...operands);
  const value = operands.find((operand) => operand instanceof Failure) ?? OPERATIONS[operation](...operands);
  if (typeof value !== "number" || Math.abs(value) < 1e308) return value;
  return new Failure(Number.isNaN(value) ? "the formula is not defined there" : "the result is not a finite number");
}

export function run(steps, inputs) {
  const values = [];
  for (const [operation, ...operands] of steps) {
    if (operation === "constant") values.push(operands[0]);
    else if (operation === "input") values.push(inputs[operands[0]]);
    else values.push(apply(operation, operands.map((place) => values[place])));
  }
  return values;
}
