// The review's graph. A tap or a drag on it goes to that move.

import { $, shape } from "./dom.js";

/** @import { Point } from "./protocol.js" */
/** @import { Node, Tree } from "./study-tree.js" */

/** @param {Tree} tree @param {Point[]} points @param {Node} node @param {(node: Node) => void} visit */
export function drawGraph(tree, points, node, visit) {
  const [graph, last] = [$("graph"), points.length - 1];
  graph.hidden = last < 1;
  if (graph.hidden) return;
  const at = (/** @type {number} */ index) => `${(100 * index) / last},${100 * (1 - points[index].chances)}`;
  const upright = (/** @type {number} */ index, /** @type {string} */ kind) =>
    shape("path", { class: kind, d: `M${(100 * index) / last},0v100` });
  const faults = points.flatMap((point, index) =>
    (tree.get(point.node)?.symbol.startsWith("?") ? [shape("path", { class: "fault", d: `M${at(index)}h0` })] : []));
  const here = points.findIndex((point) => point.node === node.id);
  graph.replaceChildren(shape(
    "svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shape("polygon", { points: `0,100 ${points.map((_, index) => at(index)).join(" ")} 100,100` }),
    shape("path", { class: "level", d: "M0,50h100" }),
    ...(here < 0 ? [] : [upright(here, "here")]),
    ...faults,
  ));
  graph.onpointerdown = graph.onpointermove = (event) => {
    if (!event.buttons) return;
    graph.setPointerCapture(event.pointerId);
    const { left, width } = graph.getBoundingClientRect();
    const index = Math.round(Math.min(Math.max((event.clientX - left) / width, 0), 1) * last);
    const wanted = tree.get(points[index].node);
    if (wanted) visit(wanted);
  };
}
