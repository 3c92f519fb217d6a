// The geometry of any size and regions.

import { BOX_HEIGHTS } from "../../api/generated/variants/constants.js";
import { range } from "../../api/range.js";
import { CLASSIC, type Geometry } from "../../api/sudoku/geometry.js";
import type { Variant } from "../../api/variants/types.js";

export const SIZES = BOX_HEIGHTS.map(([size]) => size as number);

/** Each cell's box. A prime size has none. */
export function boxesOf(size: number): number[] | undefined {
  const [, height] = BOX_HEIGHTS.find(([each]) => each === size) ?? [];
  if (!height) return undefined;
  return range(size * size).map(
    (cell) =>
      Math.floor(cell / size / height) * height + Math.floor(((cell % size) * height) / size),
  );
}

export function geometryOf({
  size,
  regions = "boxes",
}: Pick<Variant, "size" | "regions">): Geometry {
  if (size === CLASSIC.size && regions === "boxes") return CLASSIC;
  const own = regions === "boxes" ? boxesOf(size) : regions === "none" ? undefined : [...regions];
  const cells = range(size * size);
  const housesOf = (kind: "row" | "column" | "box", indexOf: (cell: number) => unknown) =>
    range(size).map((index) => ({
      kind,
      number: index + 1,
      cells: cells.filter((cell) => indexOf(cell) === index),
    }));
  return {
    size,
    regions: own ?? cells.map(() => 0),
    houses: [
      ...housesOf("row", (cell) => Math.floor(cell / size)),
      ...housesOf("column", (cell) => cell % size),
      ...(own ? housesOf("box", (cell) => own[cell]) : []),
    ],
  };
}

export function sortOfRegions(
  { size, houses }: Geometry,
  { regions }: Pick<Variant, "regions">,
): "boxes" | "drawn" | "none" {
  if (houses.length === 2 * size) return "none";
  return Array.isArray(regions) ? "drawn" : "boxes";
}
