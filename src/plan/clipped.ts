/** Text cut to at most so many characters, and never through the middle of one. */
export const clipped = (text: string, most = 80): string =>
  text.length > most ? `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, "")}…` : text;
