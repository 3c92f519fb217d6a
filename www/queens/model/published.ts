// Totals beyond what the board can count, from OEIS A000170 and A002562. They are only ever shown
// labelled as published.

const TOTALS: Record<number, [all: bigint, distinct: bigint]> = {
  22: [2691008701644n, 336376244042n],
  23: [24233937684440n, 3029242658210n],
  24: [227514171973736n, 28439272956934n],
  25: [2207893435808352n, 275986683743434n],
  26: [22317699616364044n, 2789712466510289n],
  27: [234907967154122528n, 29363495934315694n],
};

export function publishedTotal(n: number, distinct: boolean): bigint | undefined {
  return TOTALS[n]?.[distinct ? 1 : 0];
}
