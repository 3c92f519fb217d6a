// A setter's changes to a position.

import type { Rule } from "../../api/variants/types.js";
import { boxesOf, geometryOf, sortOfRegions } from "../../sudoku/model/geometry.js";
import {
  type Position,
  revise,
  type Setting,
  settingOf,
  unaccountedMarks,
} from "../../sudoku/model/position.js";

export function withSetting(position: Position, changes: Setting): Position {
  const setting = settingOf({ ...position.setting, ...changes });
  const geometry =
    "regions" in changes
      ? geometryOf({ ...setting, size: position.geometry.size })
      : position.geometry;
  return {
    ...revise(position, {}, { edited: true, ...unaccountedMarks(position) }),
    setting,
    geometry,
  };
}

export function withName(position: Position, text: string): Position {
  const { name: _, ...puzzle } = position.puzzle;
  return { ...position, puzzle: text ? { ...puzzle, name: text } : puzzle };
}

export function rulesIn({ setting }: Position): readonly Rule[] {
  return setting.rules ?? [];
}

/** Puts a rule at this index, which may be just past the last, or with none deletes the one there. */
export function withRule(position: Position, index: number, rule: Rule | undefined): Position {
  return withSetting(position, {
    rules: rulesIn(position).toSpliced(index, 1, ...(rule ? [rule] : [])),
  });
}

/** Each cell's region. A grid that has none starts from its rows. */
export function regionsIn({ geometry, setting }: Position): number[] {
  const { size, regions } = geometry;
  return sortOfRegions(geometry, setting) === "none"
    ? regions.map((_, cell) => Math.floor(cell / size))
    : regions;
}

export function withRegion(position: Position, cells: number[], region: number): Position {
  const regions = regionsIn(position).map((old, cell) => (cells.includes(cell) ? region : old));
  const areBoxes = `${regions}` === `${boxesOf(position.geometry.size)}`;
  return withSetting(position, { regions: areBoxes ? "boxes" : regions });
}
