/** The `lang` that applies to an element, through any shadow roots around it. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  const language = element.closest("[lang]")?.getAttribute("lang");
  return language || (root instanceof ShadowRoot ? languageOf(root.host) : "en");
}
