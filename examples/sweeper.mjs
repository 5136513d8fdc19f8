// A Minesweeper bot in JavaScript. It looks at one number at a time, and otherwise guesses.
//
//     solvecade mines bench --level beginner --player "run:node examples/sweeper.mjs"

import { createInterface } from "node:readline";

/** A hidden cell, as [x, y]. @param {string[]} rows */
function choose(rows) {
  const cells = rows.flatMap((row, y) => [...row].map((shown, x) => ({ x, y, shown })));
  const hidden = cells.filter(({ shown }) => shown === "H");
  const numbers = cells
    .filter(({ shown }) => shown !== "H")
    .map(({ x, y, shown }) => ({
      count: Number(shown),
      around: hidden.filter((cell) => Math.abs(cell.x - x) <= 1 && Math.abs(cell.y - y) <= 1),
    }));
  const mines = new Set(numbers.flatMap((n) => (n.around.length === n.count ? n.around : [])));
  const safe = numbers
    .filter(({ count, around }) => around.filter((cell) => mines.has(cell)).length === count)
    .flatMap(({ around }) => around);
  const [{ x, y }] = [...safe, ...hidden].filter((cell) => !mines.has(cell));
  return [x, y];
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(choose(JSON.parse(line).rows)));
}
