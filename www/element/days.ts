// Days, written as the `daily` attribute takes them: 2027-03-01. They sort as text.

import { difficulties } from "../api/generated/constants.js";
import type { Difficulty } from "../api/sudoku/types.js";

export interface DayAndLevel {
  day: string;
  level: Difficulty;
}

/** The day in UTC. `time` is in milliseconds since 1970. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** On the visitor's own clock. */
export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The name of a day's puzzle, by which saved boards and links are known to hold it. */
export function dailyPuzzleName(day: string, level: Difficulty): string {
  return `daily ${day} ${level}`;
}

/** The day and the level in such a name, so that they can be shown in any language. */
export function dailyNamed(name = ""): DayAndLevel | undefined {
  const [, day, given] = /^daily (\d{4}-\d\d-\d\d) (\w+)$/.exec(name) ?? [];
  const level = difficultyNamed(given);
  // A link may bring any name, and a day that is no date can't be formatted.
  return day && level && !Number.isNaN(Date.parse(day)) ? { day, level } : undefined;
}

export function difficultyNamed(name: string | undefined): Difficulty | undefined {
  return (difficulties as Difficulty[]).find((each) => each === name);
}
