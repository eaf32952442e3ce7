/**
 * For each node that hangs from `root` by a single edge somewhere, the index of the first such edge on the way to it.
 * Nodes with two edge-disjoint ways to the root, and nodes with none, are left out. Tarjan's low links.
 */
export function bridgesBelow(root: number, edges: [number, number][]): Map<number, number> {
  const around = new Map<number, number[]>();
  for (const [index, ends] of edges.entries()) {
    for (const end of ends) if (!around.get(end)?.push(index)) around.set(end, [index]);
  }
  const first = { node: root, by: -1, parent: undefined, order: 0, low: 0, next: 0 };
  const visits = new Map<number, Visit>([[root, first]]);
  for (let at: Visit | undefined = first; at; ) {
    const index: number | undefined = around.get(at.node)?.[at.next++];
    if (index === undefined) {
      if (at.parent) at.parent.low = Math.min(at.parent.low, at.low);
      at = at.parent;
    } else if (index !== at.by) {
      const node: number = edges[index][0] + edges[index][1] - at.node;
      const seen = visits.get(node);
      if (seen) {
        at.low = Math.min(at.low, seen.order);
      } else {
        at = { node, by: index, parent: at, order: visits.size, low: visits.size, next: 0 };
        visits.set(node, at);
      }
    }
  }
  const bridges = new Map<number, number>();
  for (const { node, by, parent, order, low } of visits.values()) {
    const bridge = parent && (bridges.get(parent.node) ?? (low === order ? by : undefined));
    if (bridge !== undefined) bridges.set(node, bridge);
  }
  return bridges;
}

interface Visit {
  node: number;
  /** The edge that it was reached by. */
  by: number;
  parent: Visit | undefined;
  order: number;
  /** The earliest visit that its subtree has an edge to. */
  low: number;
  next: number;
}
