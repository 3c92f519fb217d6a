// From the text in which a script carries its wasm, to a module.

import { codedError } from "../errors.js";
import { nextTask } from "../tasks.js";

export interface PackedWasm {
  /** In base64. Wasm that is not compressed first makes a script a third larger on the wire. */
  gzip: string;
  length: number;
}

export async function compile(packed: PackedWasm): Promise<WebAssembly.Module> {
  if (!supportsSimd()) throw codedError("unsupported", "error-no-simd");
  const bytes = await unpack(packed).catch((cause) => fail("error-not-unpacked", cause));
  return WebAssembly.compile(bytes).catch((cause) => {
    if (!isForbidden()) fail("error-not-compiled", cause);
    throw codedError("wasm-forbidden", "error-wasm-forbidden", {}, { cause });
  });
}

async function unpack({ gzip, length }: PackedWasm): Promise<Uint8Array<ArrayBuffer>> {
  // On a page, the script that asks for the engine has already had a long task.
  if (typeof document === "object") await nextTask();
  const packed = fromBase64(gzip);
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(packed);
      controller.close();
    },
  });
  const wasm = new Uint8Array(length);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      wasm.set(chunk, filled);
      filled += chunk.length;
    },
  });
  await source.pipeThrough(new DecompressionStream("gzip")).pipeTo(sink);
  return wasm;
}

/** The loop takes several times as long, and is for where there is no such method yet. */
function fromBase64(base64: string): Uint8Array {
  const decoder = Uint8Array as { fromBase64?(text: string): Uint8Array };
  if (decoder.fromBase64) return decoder.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function fail(key: string, cause: Error): never {
  throw codedError("engine-failed", key, { reason: cause.message || cause.name }, { cause });
}

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
/** A section that declares one type: a function that returns a v128. */
const SIMD_TYPE = [1, 5, 1, 96, 0, 1, 123];

function supportsSimd(): boolean {
  const probe = Uint8Array.of(...EMPTY_MODULE, ...SIMD_TYPE);
  return typeof WebAssembly === "object" && WebAssembly.validate(probe);
}

/** Browsers word a policy's refusal each in their own way, but it stops an empty module too. */
function isForbidden(): boolean {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(...EMPTY_MODULE)));
    return false;
  } catch {
    return true;
  }
}
