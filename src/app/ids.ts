export const idsOf = (records: { id: string }[]): string[] => records.map(({ id }) => id);
