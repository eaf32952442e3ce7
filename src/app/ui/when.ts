const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** "today at 14:05" or "on 3 May 2026". */
export function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? `today at ${TIME.format(time)}` : `on ${DATE.format(time)}`;
}
