/** To the nearest whole unit, as the browser's language writes money. */
export const wagesName = (amount: number, currency?: string): string =>
  amount.toLocaleString(undefined, { ...(currency && { style: "currency", currency }), maximumFractionDigits: 0 });

export const NOT_LEGAL_ADVICE = "These rules are the venue's settings, not legal advice.";
