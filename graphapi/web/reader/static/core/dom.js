// Builds elements. A string child always becomes a text node, so that no data is ever read as markup.

const isAbsent = (value) => value === null || value === undefined || value === false;
const isAttributes = (value) => value?.constructor === Object;

/** Children may nest in arrays; null, undefined and false are left out. */
export function append(element, ...children) {
  for (const child of children.flat(Infinity)) if (!isAbsent(child)) element.append(child);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren();
  return append(element, children);
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(isAttributes(rest[0]) ? rest.shift() : {})) {
    if (isAbsent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    // The content security policy forbids a style attribute, so measures reach the CSS as custom properties.
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  return append(element, rest);
}

/** h("a.class", { href }, ...children), where the attributes are optional. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);

/** The items that are there, with a separator between them. */
export const joined = (items, separator = " · ") =>
  items.filter(Boolean).flatMap((item, index) => (index ? [separator, item] : [item]));

/** Moves the keyboard's place to an element that is no control. */
export function focusOn(element, options) {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}
