// Builds elements. Text only ever goes in as text: nothing on the page parses markup.

type Child = Node | string | number | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

const longestText = 1000;

/** Spells out control and direction characters, as the command does, and cuts what is too long to lay out. */
function visible(text: string): string {
  const cut = text.length > longestText ? `${text.slice(0, longestText)}…` : text;
  return cut.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (one) => {
    return `<U+${one.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

/** Replaces an element's children, leaving out those that are nothing. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  const wanted = children.filter((child) => child !== false && child !== null && child !== undefined);
  parent.replaceChildren(...wanted.map((child) => (child instanceof Node ? child : visible(String(child)))));
  return parent;
}

function make<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return make(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return make(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, attributes: Attributes, press: () => void): HTMLButtonElement {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", press);
  return made;
}

/** An element of index.html. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} '${id}'`);
  return element;
}

export function onPress(id: string, press: () => void): void {
  byId(id, HTMLButtonElement).addEventListener("click", press);
}

/** Scrolls the page until a part of it is in the middle of what a phone's keyboard leaves in sight. */
export function bringIntoView({ top, bottom }: DOMRect): void {
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  // The score of the game in hand may cover the top.
  if (top < offsetTop + height / 4 || bottom > offsetTop + height) scrollBy(0, top - offsetTop - height / 2);
}
