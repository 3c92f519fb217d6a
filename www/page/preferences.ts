// What the visitor has chosen, across visits and tabs.

type Preference = "language" | "daily-level";

const storageKeyOf = (name: Preference) => `ninequeens:${name}`;

export function recall(name: Preference): string | undefined {
  try {
    return localStorage.getItem(storageKeyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(storageKeyOf(name), value);
  } catch {
    // Where storage is refused or full, the choice lasts as long as the page.
  }
}

export function onChosenElsewhere(name: Preference, listener: () => void): void {
  addEventListener("storage", ({ key }) => key === storageKeyOf(name) && listener());
}
