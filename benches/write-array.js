// Prints a NumPy array of so many boards, one in ten of them wrong.

import { once } from "node:events";
import { CORRECT, ONE_WRONG } from "../tests/browser/support/boards.js";
import { npyHeader } from "../tests/browser/support/files.js";

const count = Number(process.argv[2]);
const thousand = Buffer.from([...(CORRECT.repeat(9) + ONE_WRONG).repeat(100)].map(Number));
process.stdout.write(npyHeader(count));
for (let written = 0; written < count; written += 1000) {
  if (!process.stdout.write(thousand)) await once(process.stdout, "drain");
}
