// The tree of moves, joined up from the list that the bot sends.

import { after } from "./routes.js";

/** @import { Ply, SentNode } from "./protocol.js" */
/** @typedef {Omit<SentNode, "parent"> & Ply & {parent: Node | undefined, children: Node[]}} Node */
/** @typedef {Map<number, Node>} Tree */

/** @param {SentNode[]} sent each after its parent */
export function grow(sent) {
  /** @type {Tree} */
  const tree = new Map();
  for (const each of sent) {
    const parent = tree.get(each.parent ?? -1);
    const pieces = each.pieces ?? after(parent?.pieces ?? "", each);
    const node = { ...each, parent, pieces, side: parent?.turn ?? each.turn, children: [] };
    parent?.children.push(node);
    tree.set(node.id, node);
  }
  return tree;
}

/** The moves that lead to a node. @param {Node} node */
export function lineTo(node) {
  const line = [];
  for (let at = node; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

/** @param {Node} node */
export function endOfLine(node) {
  let at = node;
  while (at.children.length) [at] = at.children;
  return at;
}

/** @param {Node} node */
export const inVariation = (node) => lineTo(node).some((at) => at.parent?.children[0] !== at);
