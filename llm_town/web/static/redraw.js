// Drawing a part of the page anew, without disturbing whoever is using it.
// What is still there stays the same element, so a tap that has begun lands, a menu stays open, and the focus stays put.

import { html } from "/page/draw.js";

/** These children are only a pattern, so nobody should hold on to them, and a listener should use its event's target. */
export function redraw(element, ...children) {
  adoptChildren(element, html("div", {}, children));
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.getAttribute?.("class")}`;

function adoptChildren(element, pattern) {
  const left = [...element.childNodes];
  for (const wanted of [...pattern.childNodes]) {
    const at = left.findIndex((node) => identity(node) === identity(wanted));
    if (at < 0) {
      element.insertBefore(wanted, left[0] ?? null);
      continue;
    }
    for (const node of left.splice(0, at)) node.remove();
    adopt(left.shift(), wanted);
  }
  for (const node of left) node.remove();
}

function adopt(node, pattern) {
  if (node instanceof Text) {
    if (node.data !== pattern.data) node.data = pattern.data;
    return;
  }
  // What a person has set no longer follows the attributes.
  const set = { checked: pattern.checked, selectedIndex: pattern.selectedIndex };
  for (const name of node.getAttributeNames()) if (!pattern.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of pattern.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  for (const name in { ...node.listeners, ...pattern.listeners }) node[name] = pattern[name];
  node.listeners = pattern.listeners;
  adoptChildren(node, pattern);
  for (const [name, value] of Object.entries(set)) if (node[name] !== value) node[name] = value;
}
