/** What an engine or a board has to say: a key of the catalogue, and the values that it names. */
export interface Message {
  key: string;
  values?: Record<string, Value>;
}

/** A cell or a house is a message of its own, such as `place-cell` with its row and column. */
export type Value = string | number | Numeral | Message | List;

/** Items to be joined. `joint` is the key of what joins the last one, such as `list-or`. */
export interface List {
  joint: string;
  items: Value[];
}

/** A number that is already written, as a board writes it for its page's language. */
export interface Numeral {
  number: number;
  text: string;
}

/** Why a call was refused, as data. It can cross from a worker, and be worded in any language. */
export interface Refusal {
  code: string;
  message: Message;
  line?: number;
}

/** The first message with this key among the values of `value`, at any depth. */
export function findMessage(value: Value, key: string): Message | undefined {
  if (typeof value !== "object" || "text" in value) return undefined;
  if ("key" in value && value.key === key) return value;
  const parts = "items" in value ? value.items : Object.values(value.values ?? {});
  return parts.map((part) => findMessage(part, key)).find(Boolean);
}
