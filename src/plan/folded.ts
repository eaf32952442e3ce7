/** In lower case and without accents or apostrophes, so that "zoe obrien" finds Zoë O’Brien. */
export const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
