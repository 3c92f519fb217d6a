// The camera at the back of a phone, or whichever there is.

import { shrink } from "../api/photo/decode.js";
import { html } from "../element/dom.js";
import type { Label } from "../sudoku/labels.js";

/** Of the usual shapes, 4:3 is the nearest to a grid's. */
const WANTED = { facingMode: "environment", width: { ideal: 1600 }, height: { ideal: 1200 } };

const TROUBLES: Record<string, Label | undefined> = {
  NotAllowedError: "scanCameraRefused",
  SecurityError: "scanCameraRefused",
  NotFoundError: "scanNoCamera",
};

/** Why `Camera.start` has failed. */
export function troubleOf(error: unknown): Label {
  if (!isSecureContext) return "scanCameraInsecure";
  if (!navigator.mediaDevices) return "scanNoCamera";
  return TROUBLES[(error as Error).name] ?? "scanCameraFailed";
}

export class Camera {
  readonly video = html("video", { playsinline: true, "aria-hidden": "true" });

  /** Resolves once there are frames. It runs until `stopped`, or tells `onLost` that it can't. */
  async start(stopped: AbortSignal, onLost: () => void): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
    const stop = () => {
      for (const track of stream.getTracks()) track.stop();
      if (this.video.srcObject === stream) this.video.srcObject = null;
    };
    // The visitor may have left while the browser was asking them.
    if (stopped.aborted) stop();
    stopped.throwIfAborted();
    stopped.addEventListener("abort", stop);
    for (const track of stream.getTracks()) track.addEventListener("ended", onLost);
    this.video.muted = true;
    this.video.srcObject = stream;
    await this.video.play();
  }

  frame(): ImageData {
    const { videoWidth: width, videoHeight: height } = this.video;
    return shrink(this.video, { width, height });
  }
}
