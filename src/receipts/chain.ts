import { partOf, type Receipt } from "./receipt.ts";

/** Whether a receipt can be verified from the plan without its people. */
export const isOfTheRoom = ({ body }: Receipt): boolean => (partOf(body) ?? "layout") === "layout";

/** What was written about a seating or a rota is about people, even with their names withheld. */
export const speaksOfPeople = (receipt: Receipt): boolean =>
  !isOfTheRoom(receipt) && Boolean(receipt.body.signOff?.note || receipt.body.signOff?.exceptions.length);

/** Those of `others` that lead up to a receipt with none missing between, oldest first. */
export function chainBefore({ body }: Receipt, others: Receipt[]): Receipt[] {
  const unused = new Map<string | null, Receipt>(others.map((receipt) => [receipt.hash, receipt]));
  const chain: Receipt[] = [];
  for (let link = unused.get(body.previousHash); link; link = unused.get(link.body.previousHash)) {
    unused.delete(link.hash);
    chain.push(link);
  }
  return chain.reverse();
}
