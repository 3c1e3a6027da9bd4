// The live table imports these modules, and the replay page joins them into one: see __init__.py.
// Text from the game enters a page only as text nodes, through the two builders here.

export const byId = (id) => document.getElementById(id);

/** A function becomes a listener, `--name` a style variable, and false or nothing no attribute at all. */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = (element.listeners ??= {})[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if ((value ?? false) === false && !name.startsWith("aria-")) element.removeAttribute(name);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

// The parser knows the namespace, so an exported page holds nothing that looks like an address.
const SVG = document.createRange().createContextualFragment("<svg></svg>").firstChild.namespaceURI;
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

/** A drawing of strokes, in a box of 24 by 24. */
export const glyph = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

const BLANK = { moment: 0, text: "", only_for: [], arrows: [], badges: [], asides: [], reasons: [], standings: [] };

/** A scene comes without its empty parts. */
export const whole = (scene) => ({ ...BLANK, ...scene });

/** Dice that always fall the same way for the same text: FNV-1a, then mulberry32. */
export function diceFor(text) {
  let state = 0x811c9dc5;
  for (const character of text) state = Math.imul(state ^ character.codePointAt(0), 0x01000193);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    between: (low, high) => low + next() * (high - low),
    chance: (odds) => next() < odds,
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

export const isLie = (scene) => scene.asides.some((aside) => aside.verdicts.some((verdict) => verdict.label === "lie"));
