// Geometries other than the classic one, from a drawing of their regions.

/** @param {string[]} rows A digit for each cell's region, from 0. */
export function geometryOf(rows) {
  const size = rows.length;
  const regions = [...rows.join("")].map((region) => Number.parseInt(region, 36));
  const cells = [...regions.keys()];
  const housesOf = (kind, indexOf) =>
    rows.map((_, index) => ({
      kind,
      number: index + 1,
      cells: cells.filter((cell) => indexOf(cell) === index),
    }));
  const houses = [
    ...housesOf("row", (cell) => Math.floor(cell / size)),
    ...housesOf("column", (cell) => cell % size),
    ...housesOf("box", (cell) => regions[cell]),
  ];
  return { size, regions, houses };
}

/** Its boxes are two high and three wide. */
export const SIX = geometryOf(["000111", "000111", "222333", "222333", "444555", "444555"]);

export const JIGSAW = geometryOf(["0001", "2011", "2231", "2333"]);
