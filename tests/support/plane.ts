/** Plane geometry the slow and obvious way. It shares no code with src, so that tests can hold src to it. */

export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const sides = (ring) => ring.map((point, i) => [point, ring[(i + 1) % ring.length]]);
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

export const cross = (a, b, c, d) => turn(a, b, c) > 0 !== turn(a, b, d) > 0 && turn(c, d, a) > 0 !== turn(c, d, b) > 0;

export function foot(p, a, b) {
  const along = ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
}

/** For a convex ring that runs clockwise on screen. */
export const inside = (p, ring) => ring.length > 2 && sides(ring).every(([a, b]) => turn(a, b, p) >= 0);

/** The nearest points of two convex rings, segments or points; one point twice if they overlap. */
export function nearestPair(one, other) {
  const shared = one.find((p) => inside(p, other)) ?? other.find((p) => inside(p, one));
  if (shared) return [shared, shared];
  let best = [one[0], other[0]];
  for (const [a, b] of sides(one)) {
    for (const [c, d] of sides(other)) {
      if (cross(a, b, c, d)) {
        const share = turn(c, d, a) / (turn(c, d, a) - turn(c, d, b));
        const at = [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
        return [at, at];
      }
      for (const pair of [
        [a, foot(a, c, d)],
        [foot(c, a, b), c],
      ]) {
        if (apart(...pair) < apart(...best)) best = pair;
      }
    }
  }
  return best;
}

/** Between two things that are each a `core` grown by a `radius`. */
export const clearBetween = (a, b) => apart(...nearestPair(a.core, b.core)) - a.radius - b.radius;

export function cornersOf({ x, y, width, depth, rotation = 0 }) {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]) => [x + (u * width * cos - v * depth * sin) / 2, y + (u * width * sin + v * depth * cos) / 2]);
}
