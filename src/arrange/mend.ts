import FlatQueue from "flatqueue";
import { add } from "../geometry/point.ts";
import { type Moves, TOUCH_PRICE, totalPrice } from "./moves.ts";
import { relocate } from "./relocate.ts";
import type { Separation } from "./scene.ts";
import { shove } from "./shove.ts";
import { type Fault, Trial } from "./trial.ts";

/** Limits on the work spent on one fault. */
const AUDITS = 24;
const ATTEMPTS = 300;
const LONGEST_CHAIN = 8;

/** Once something works, dearer moves are tried only this far, in case one sees to another fault as well. */
const PATIENCE = 1500;

/**
 * The best next step from `from` towards clearing one fault, if any. Moves are worked out from the geometry and
 * audited cheapest first. A move that closes some other way is tried again, undertaking to keep that way open.
 */
export function mend(from: Trial, target: Fault): Trial | undefined {
  const { origin, scene } = from;
  const queue = new FlatQueue<() => void>();
  const seen = new Set<string>();
  const isNew = (key: unknown): boolean => seen.size < seen.add(JSON.stringify(key)).size;
  const outlook = from.outlook();
  let best: { trial: Trial; score: number } | undefined;
  let settleFor = Infinity;
  let audits = 0;

  const attempt = (movers: string[], opened: Separation[]): void => {
    if (
      !isNew([
        movers.toSorted(),
        opened.map(({ sides }) => sides.map(({ owner, shape }) => [owner, shape?.core[0]])).sort(),
      ])
    )
      return;
    const untouched = movers.filter((id) => !from.moves.has(id)).length;
    const separations = [...from.separations, ...opened];
    const offer = (changed: Moves): void => {
      const moves = new Map([...from.moves, ...changed]);
      if (isNew([...moves]))
        queue.push(() => judge(new Trial(origin, moves, separations), movers, opened), totalPrice(moves));
    };
    if (movers.length === 1) {
      const move = relocate(origin, scene, movers[0], separations);
      if (move) offer(new Map([[movers[0], move]]));
    }
    const push = (): void => {
      const result = shove(scene, movers, separations);
      if ("blockers" in result) {
        const next = result.blockers.filter((id) => origin.canMove(id)).slice(0, 3);
        if (movers.length < LONGEST_CHAIN) for (const id of next) attempt([...movers, id], opened);
      } else if (movers.length > 1) {
        offer(
          new Map(
            [...result.shifts].map(([id, shift]) => {
              const { by, turn } = from.moves.get(id) ?? { by: [0, 0], turn: 0 };
              return [id, { by: add(by, shift), turn }];
            }),
          ),
        );
      }
    };
    queue.push(push, from.price + TOUCH_PRICE * (untouched + (movers.length === 1 ? 1 : 0)));
  };

  const judge = (trial: Trial, movers: string[], opened: Separation[]): void => {
    audits++;
    const worse = trial.worseThan(from);
    const remains = trial.failures.find(({ harms }) => harms.some((harm) => target.harms.includes(harm)));
    const ahead = worse.length === 0 ? trial.outlook() : undefined;
    if (ahead && (trial.harms.size < from.harms.size || ahead.needs < outlook.needs)) {
      const score = trial.price + ahead.price;
      if (!best || score < best.score) best = { trial, score };
      const others = ahead.needs > 0 && (remains || sharesCulprits);
      settleFor = Math.min(settleFor, trial.price + (others ? PATIENCE : 0));
    }
    const next = worse[0] ?? remains;
    for (const way of next?.ways(origin) ?? []) {
      const own = way.filter(({ sides }) => sides.some(({ owner }) => movers.includes(owner)));
      if (own.length > 0) attempt(movers, [...opened, own[0]]);
    }
    if (next?.finding.required && next.named.some((id) => movers.includes(id))) {
      for (const separation of separationsNamed(next, movers)) attempt(movers, [...opened, separation]);
    }
  };

  const separationsNamed = ({ finding: { items, required = 0 } }: Fault, movers: string[]): Separation[] =>
    items.length === 2 &&
    items.some((id) => movers.includes(id)) &&
    items.every((id) => scene.body(id).some(({ kind }) => kind !== "turning"))
      ? [{ sides: [{ owner: items[0] }, { owner: items[1] }], width: required }]
      : [];

  const culprits = new Set(target.named.filter((id) => origin.canMove(id)));
  for (const id of culprits) attempt([id], []);
  for (const [first] of target.ways(origin)) {
    const sides = first.sides.map(({ owner }) => owner).filter((id) => origin.canMove(id));
    for (const id of sides) {
      culprits.add(id);
      attempt([id], [first]);
    }
    if (sides.length === 2) attempt(sides, [first]);
  }
  const sharesCulprits = from.failures.some(
    (other) =>
      other !== target &&
      other
        .needs(origin)
        .flat()
        .some((id) => culprits.has(id)),
  );

  while (audits < AUDITS && seen.size < ATTEMPTS && (queue.peekValue() ?? Infinity) < settleFor) queue.pop()?.();
  return best?.trial;
}
