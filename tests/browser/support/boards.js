// Boards that the browser tests and benchmarks share.

export const EMPTY = "0".repeat(81);
export const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const CORRECT = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const ONE_WRONG = "534678912672195348198342567859761423426853791713924856861537284287419635345286179";
export const SEVERAL_WRONG = "534678912672195348198342567859761423426853791713924856961937284287422635345286279";
export const ONE_WRONG_REPORT = "Bad row(s): 7\nBad column(s): 1\nBad square(s): (7, 1)";
// Its next digit needs a chain.
export const NEEDS_A_CHAIN = "534670012072000040098042507859760000426003790713920000061007004287410600045006070";
// Arto Inkala's puzzle of 2012: hard to search, with exactly one solution.
export const HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

export const OTHER_SOLUTION = CORRECT.replace(/[12]/g, (digit) => 3 - digit);

export function randomDigits(seed, count = 81) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647);
  return Array.from({ length: count }, () => 1 + (next() % 9)).join("");
}

export const padded = (start) => start.padEnd(81, "0");

export const asGrid = (digits, delimiter) => digits.match(/.{9}/g).map((row) => [...row].join(delimiter)).join("\n");
