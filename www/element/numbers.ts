// Numbers and dates, as a page's language writes them.

import type { Numeral } from "../api/messages/message.js";

const STYLES = {
  plain: {},
  rating: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  compact: { notation: "compact" },
  microsecond: { style: "unit", unit: "microsecond", maximumSignificantDigits: 2 },
  millisecond: { style: "unit", unit: "millisecond", maximumSignificantDigits: 2 },
  second: { style: "unit", unit: "second", maximumSignificantDigits: 2 },
} satisfies Record<string, Intl.NumberFormatOptions>;

const DATE_STYLES = {
  moment: { dateStyle: "medium", timeStyle: "short" },
  day: { dateStyle: "medium", timeZone: "UTC" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

type Style = keyof typeof STYLES;
type DateStyle = keyof typeof DATE_STYLES;

/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatNumber(value: number | bigint, language: string, style: Style = "plain") {
  // These need no separator, so a board's first answer doesn't wait for `Intl`.
  if (style === "plain" && Number.isInteger(value) && value < 1000) return `${value}`;
  const key = `${language} ${style}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(localeOf(language), STYLES[style]);
  formats.set(key, format);
  return format.format(value);
}

/** A number for a message, where it prints as the language writes it and still picks its plural. */
export function numeralOf(value: number | bigint, language: string): Numeral {
  return { number: Number(value), text: formatNumber(value, language) };
}

/** In the unit that suits it. */
export function formatDuration(milliseconds: number, language: string): string {
  if (milliseconds < 1) return formatNumber(milliseconds * 1000, language, "microsecond");
  if (milliseconds < 1000) return formatNumber(milliseconds, language, "millisecond");
  return formatNumber(milliseconds / 1000, language, "second");
}

/** `time` is in milliseconds since 1970. */
export function formatDate(time: number, language: string, style: DateStyle = "moment"): string {
  const key = `${language} ${style}`;
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat(localeOf(language), DATE_STYLES[style]);
  dateFormats.set(key, format);
  return format.format(time);
}

/** `date` is a day of the calendar, such as 2027-03-01, and is the same day in any time zone. */
export function formatDay(date: string, language: string): string {
  return formatDate(Date.parse(date), language, "day");
}

function localeOf(language: string): string[] {
  try {
    return Intl.getCanonicalLocales(language);
  } catch {
    // A host's `lang` may be any text.
    return ["en"];
  }
}
