const round = (number, x, seats) => ({
  id: `t${number}`,
  type: "table",
  shape: "round",
  x,
  y: 4000,
  width: 1500,
  seats,
  number,
});

/** Two rounds of four and one of two, whose seat 1 is 1 m above the centre. The Menons have no table yet. */
export const supper = () => ({
  format: "floorproof",
  version: 1,
  name: "Supper",
  pack: "essentials",
  room: {
    outline: [
      [0, 0],
      [20000, 0],
      [20000, 9000],
      [0, 9000],
    ],
  },
  items: [
    { id: "main", type: "door", x: 0, y: 6000, width: 1800, entrance: true, exit: true, stepFree: true },
    round(1, 5000, 4),
    round(2, 10000, 4),
    round(3, 15000, 2),
  ],
  guests: [
    { id: "tom", name: "Tom Reyes", table: "t1", seat: 1, meal: "Beef", tags: { side: "Groom" } },
    { id: "zoe", name: "Zoë O’Brien", table: "t2", seat: 1, meal: "Fish", diet: ["peanut allergy"] },
    { id: "wei", name: "Wei Chen", party: "Chen", table: "t3", seat: 1, meal: "Fish" },
    { id: "lan", name: "Lan Chen", party: "Chen", table: "t3", seat: 2, meal: "Beef" },
    { id: "rose", name: "Rose Menon", party: "Menon", notes: "Ask about Tom" },
    { id: "ajay", name: "Ajay Menon", party: "Menon" },
    { id: "max", name: "Max Dahl", rsvp: "declined" },
  ],
  rules: [{ id: "feud", type: "apart", guests: ["tom", "rose"] }],
});

/** Such as `{ tom: "t1 1 pinned" }`, for everyone with a table. */
export const placesIn = ({ guests }) =>
  Object.fromEntries(
    guests
      .filter(({ table }) => table)
      .map(({ id, table, seat, pinned }) => [id, [table, seat, pinned && "pinned"].filter(Boolean).join(" ")]),
  );
