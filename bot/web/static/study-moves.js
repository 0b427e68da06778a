// The moves with their comments, each variation set in under the move that it replaces.

import { $, element } from "./dom.js";
import { labels } from "./labels.js";

/** @import { Node, Tree } from "./study-tree.js" */
/** @typedef {(node: Node) => void} Visit */

/** @type {Tree | undefined} */
let listed;
/** @type {Element | null} */
let current = null;

/** @param {string} text */
const comment = (text) => (text ? [element("span", { className: "comment", dir: "auto" }, text), " "] : []);

/** @param {Node} node @param {boolean} resuming after a comment or a variation @param {Visit} visit */
function move(node, resuming, visit) {
  const numbered = resuming || node.number.endsWith(".");
  const number = numbered ? [element("small", {}, `${node.number} `)] : [];
  const button = element("button", { tabIndex: -1, onclick: () => visit(node) }, ...number, node.text + node.symbol + node.sign);
  Object.assign(button.dataset, { node: node.id, symbol: node.symbol });
  return [...comment(node.before), button, " ", ...comment(node.comment)];
}

/**
 * @param {Node} start @param {boolean} interrupted @param {Visit} visit
 * @returns {(Element | string)[]}
 */
function following(start, interrupted, visit) {
  const parts = [];
  for (let [parent, resuming] = [start, interrupted]; parent.children.length; [parent] = parent.children) {
    const [node, ...others] = parent.children;
    parts.push(...move(node, resuming, visit));
    for (const other of others) {
      const rest = following(other, Boolean(other.comment), visit);
      parts.push(element("div", { className: "variation" }, ...move(other, true, visit), ...rest));
    }
    resuming = Boolean(others.length || node.comment);
  }
  return parts;
}

/** @param {Tree} tree @param {Node} node @param {Visit} visit */
export function drawMoves(tree, node, visit) {
  const [panel, root] = [$("tree"), /** @type {Node} */ (tree.get(0))];
  if (listed !== tree) {
    const empty = root.children.length ? [] : comment(labels["study-how"]);
    panel.replaceChildren(...comment(root.comment), ...following(root, true, visit), ...empty);
    listed = tree;
  }
  const button = /** @type {HTMLElement | null} */ (panel.querySelector(`[data-node="${node.id}"]`));
  if (button === current) return;
  current?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "true");
  panel.scrollTop = button ? button.offsetTop - panel.clientHeight / 4 : 0;
  current = button;
}
