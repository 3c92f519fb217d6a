// When the viewfinder has seen enough to take the picture itself.

import type { PhotoReading } from "../api/photo/types.js";

const FRAMES_TO_AGREE = 3;
/** With more, the picture is taken only by the shutter. */
const MOST_DOUBTS = 12;

export class Agreement<Frame extends PhotoReading> {
  #recent: Frame[] = [];
  #framesInSight = 0;

  /** The grid has gone out of sight. */
  reset(): void {
    this.#recent = [];
    this.#framesInSight = 0;
  }

  /** Gives the surest of the last few frames once they agree, with their differences as doubts. */
  add(frame: Frame): Frame | undefined {
    const frames = [...this.#recent, frame].slice(-FRAMES_TO_AGREE);
    this.#recent = frames;
    this.#framesInSight++;
    if (frames.length < FRAMES_TO_AGREE) return undefined;

    const flagged = new Set(frames.flatMap(({ doubtful }) => doubtful));
    const [clues, entries] = [differences(frames, "clues"), differences(frames, "entries")];
    if (!clues.every((cell) => flagged.has(cell))) return undefined;
    const best = frames.reduce((a, b) => (a.doubtful.length < b.doubtful.length ? a : b));
    const doubtful = [...new Set([...best.doubtful, ...clues, ...entries])].sort((a, b) => a - b);
    // The first frames are blurred while the lens settles. Later, they are as good as they get.
    const bearable = Math.min(this.#framesInSight - FRAMES_TO_AGREE, MOST_DOUBTS);
    return doubtful.length <= bearable ? { ...best, doubtful } : undefined;
  }
}

function differences(frames: PhotoReading[], grid: "clues" | "entries"): number[] {
  const [first = "", ...others] = frames.map((frame) => frame[grid]);
  return [...first].flatMap((digit, cell) =>
    others.some((other) => other[cell] !== digit) ? cell : [],
  );
}
