// Making elements, and changing those on the page into them with no loss of focus, typing or scrolling.

/**
 * Besides attributes: `onclick` and other handlers, and `vars` for custom properties of the style.
 * @typedef {Record<string, any>} Attributes
 * @typedef {Node | string | null | undefined | false} Child
 */

/** @type {WeakMap<Element, Attributes>} */
const made = new WeakMap();

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
function assign(element, attributes) {
  const before = made.get(element) ?? {};
  made.set(element, attributes);
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    const value = attributes[name];
    if (name === "vars") {
      const style = /** @type {HTMLElement} */ (element).style;
      for (const each in { ...before.vars, ...value }) style.setProperty(each, value?.[each] ?? "");
    } else if (name.startsWith("on")) {
      if (before[name]) element.removeEventListener(name.slice(2), before[name]);
      if (value) element.addEventListener(name.slice(2), value);
    } else if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else if (value !== before[name]) element.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  assign(element, attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children A string is only ever text.
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Element} element
 * @param {Attributes} attributes To add to those that it was made with.
 */
export function amend(element, attributes) {
  assign(element, { ...made.get(element), ...attributes });
}

/**
 * Nodes that give the same are taken for one another, in order.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key = node.getAttribute("data-keep") ?? node.getAttribute("data-key");
  return `${node.nodeName} ${key ?? (node.nodeName === "BUTTON" ? "" : made.get(node)?.class?.split(" ")[0])}`;
}

/**
 * An element with `data-keep` is left alone for as long as that stays the same.
 * @param {Element} parent
 * @param {Node[]} wanted Its new children.
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const name = identity(node);
    const at = spare.findIndex((old) => identity(old) === name);
    const [old] = at < 0 ? [] : spare.splice(at, 1);
    if (!old) return node;
    if (!(old instanceof Element && node instanceof Element)) {
      if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    } else if (!old.hasAttribute("data-keep")) {
      assign(old, made.get(node) ?? {});
      patch(old, [...node.childNodes]);
    }
    return old;
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}
