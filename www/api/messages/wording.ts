// The one place where messages become words. One that a language lacks, or gets wrong, stays English.

import { FluentBundle, FluentNumber, type FluentVariable } from "@fluent/bundle";
import { addCatalogue } from "../add-ons.js";
import { common } from "../generated/english.js";
import { registry } from "../registry.js";
import { fallbacksOf } from "./languages.js";
import type { List, Message, Value } from "./message.js";

export const ENGLISH = "en";

addCatalogue(ENGLISH, common);

export function word({ key, values = {} }: Message, language = ENGLISH): string {
  const variables: Record<string, FluentVariable> = {};
  for (const name in values) {
    const value = values[name] as Value;
    variables[name] = variable(value, language);
    if (typeof value === "object" && "items" in value) {
      variables[`${name}-count`] = variable(value.items.length, language);
    }
  }
  return format(key, variables, language);
}

/** A message with `{name}` in the place of each value that it is not given. */
export function template({ key, values = {} }: Message, language = ENGLISH): string {
  const lookUp = (name: string) => variable(values[name] ?? `{${name}}`, language);
  const anyName: ProxyHandler<Record<string, FluentVariable>> = {
    get: (_, name: string) => lookUp(name),
    getOwnPropertyDescriptor: () => ({ configurable: true }),
  };
  return format(key, new Proxy({}, anyName), language);
}

/** Reads the catalogues now, so that the first message need not. */
export function prepareWords(language: string): void {
  bundlesFor(language);
}

/** A sentence may open with a value, such as a cell's name, which is in lower case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Sentences, one after another. A full-width stop has its own space built in. */
export function joined(...sentences: (string | false | undefined)[]): string {
  const spaced = (text: string) => (/[。！？]$/.test(text) ? text : `${text} `);
  const texts = sentences.filter((text): text is string => Boolean(text));
  return texts.slice(0, -1).map(spaced).join("") + (texts.at(-1) ?? "");
}

/** It picks a plural form as its number does, and prints as its text. */
class WrittenNumber extends FluentNumber {
  readonly #text: string;

  constructor(number: number, text: string) {
    super(number);
    this.#text = text;
  }

  override toString(): string {
    return this.#text;
  }
}

function variable(value: Value, language: string): string | WrittenNumber {
  if (typeof value === "string") return value;
  // An engine's numbers are lines and limits, which people type back or search for as they are.
  if (typeof value === "number") return new WrittenNumber(value, `${value}`);
  if ("text" in value) return new WrittenNumber(value.number, value.text);
  return "items" in value ? list(value, language) : word(value, language);
}

function list({ joint, items }: List, language: string): string {
  const [first = "", ...others] = items.map((item) => variable(item, language));
  const join = (rest: string, last: FluentVariable, at: number) =>
    format(at === others.length - 1 ? joint : "list-comma", { rest, last }, language);
  return others.reduce(join, `${first}`);
}

function format(key: string, variables: Record<string, FluentVariable>, language: string): string {
  for (const bundle of bundlesFor(language)) {
    const pattern = bundle.getMessage(key)?.value;
    const mistakes: Error[] = [];
    const text = pattern && bundle.formatPattern(pattern, variables, mistakes);
    if (text && mistakes.length === 0) return text;
  }
  throw new Error(`The message "${key}" is missing, or lacks a value.`);
}

const chains = new Map<string, FluentBundle[]>();

registry.listeners.add(() => chains.clear());

/** For `de-AT`: those of `de-AT`, `de` and English that are loaded, in that order. */
function bundlesFor(language: string): FluentBundle[] {
  let chain = chains.get(language);
  if (!chain) {
    // The first use of `Intl` takes over a frame, which a page in English alone is spared.
    const tags = registry.catalogues.size > 1 ? fallbacksOf(language) : [];
    chain = [...tags, ENGLISH].filter((tag) => registry.catalogues.has(tag)).map(createBundle);
    chains.set(language, chain);
  }
  return chain;
}

function createBundle(tag: string): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const json of registry.catalogues.get(tag) ?? []) bundle.addResource(JSON.parse(json));
  return bundle;
}
