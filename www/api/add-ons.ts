// How an entry or an add-on makes itself known, in any order, and also to boards already on a page.

import { type RegisteredEngine, registry } from "./registry.js";

/** Loads every engine that has been imported. It may be called again, and makes no request. */
export async function init(): Promise<void> {
  await Promise.all([...registry.engines.values()].map((engine) => engine.load()));
}

/** @internal Gives the engine to use, which is another script's if that has the same one. */
export function addEngine<Engine extends RegisteredEngine>(engine: Engine): Engine {
  if (!registry.engines.has(engine.id)) registry.engines.set(engine.id, engine);
  announce();
  return registry.engines.get(engine.id) as Engine;
}

/** @internal Adds messages, as tools/catalogue.js compiles them. Of two with one key, the earlier stands. */
export function addCatalogue(language: string, json: string): void {
  const tag = language.toLowerCase();
  registry.catalogues.set(tag, (registry.catalogues.get(tag) ?? new Set<string>()).add(json));
  announce();
}

/** @internal Something that a board can do only with an add-on. Each script has its own handle on it. */
export class Feature<Supplied extends object> {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  get loaded(): Supplied | undefined {
    return registry.features.get(this.#name) as Supplied | undefined;
  }

  /** Whether it is loaded, or can be. */
  get available(): boolean {
    return registry.features.has(this.#name) || registry.loaders.has(this.#name);
  }

  /** For the add-on. Of two, the earlier stands. */
  add(supplied: Supplied): void {
    registry.features.set(this.#name, this.loaded ?? supplied);
    announce();
  }

  /** For a page that fetches the add-on on first use. */
  offer(loader: () => Promise<void>): void {
    registry.loaders.set(this.#name, loader);
    announce();
  }

  async load(): Promise<void> {
    if (!this.loaded) await registry.loaders.get(this.#name)?.();
    if (!this.loaded) throw new Error(`No add-on has supplied "${this.#name}".`);
  }
}

/** @internal For a classic script: adds to `globalThis.ninequeens` whatever it still lacks. */
export function addToGlobal(names: object): void {
  const shared = globalThis as { ninequeens?: { init?: unknown } };
  // An element with that id is a global too.
  const present = typeof shared.ninequeens?.init === "function" ? shared.ninequeens : { init };
  const missing = Object.entries(names).filter(([name]) => !(name in present));
  shared.ninequeens = Object.assign(present, Object.fromEntries(missing));
}

/** @internal Calls `listener` after each addition, until `signal` is aborted. */
export function watchAddOns(listener: () => void, signal: AbortSignal): void {
  registry.listeners.add(listener);
  signal.addEventListener("abort", () => registry.listeners.delete(listener));
}

function announce(): void {
  for (const listener of registry.listeners) listener();
}
