// The numbers on the squares of the heat map.

/** Smaller counts fit a square in full. */
const LEAST_ABBREVIATED = 10_000;

export function countFormatter(language: string): (count: number) => string {
  let compact: Intl.NumberFormat | undefined;
  return (count) => {
    if (count < LEAST_ABBREVIATED) return `${count}`;
    compact ??= compactFormat(language);
    return compact.format(count);
  };
}

/** A host's `lang` may be no valid tag. */
function compactFormat(language: string): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language, { notation: "compact" });
  } catch {
    return compactFormat("en");
  }
}
