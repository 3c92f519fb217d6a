// A daily puzzle's address is #daily/2027-03-01/hard. What it leaves out is today, and the usual level.

import { type DayAndLevel, difficultyNamed, today } from "../../element/days.js";
import { recall } from "../preferences.js";

export function fragmentOf({ day, level }: DayAndLevel): string {
  return `#daily/${day}/${level}`;
}

/** Its day may be any text. */
export function dailyIn(fragment: string): DayAndLevel {
  const [, day, level] = fragment.split("/");
  return {
    day: day || today(),
    level: difficultyNamed(level) ?? difficultyNamed(recall("daily-level")) ?? "medium",
  };
}
