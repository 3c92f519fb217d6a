/** The numbers from 0 up to `length`. Hosts such as Prototype.js replace `Array.from`. */
export function range(length: number): number[] {
  return [...Array(length).keys()];
}
