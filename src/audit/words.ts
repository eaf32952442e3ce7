/** "A", "A and B", "A, B and C", "A, B, C and 4 more". */
export function listed(names: string[], most = 3): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** For a verdict, and for a finding's level. */
export const LEVEL_WORDS = { fail: "Fails", review: "Needs a look", advice: "Advice", pass: "Passes" };
