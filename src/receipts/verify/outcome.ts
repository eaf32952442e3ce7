/** `differs` is for a new audit that disagrees with a receipt which is known not to have been altered. */
export type Status = "ok" | "failed" | "differs" | "unchecked";

export interface Outcome {
  status: Status;
  message: string;
}

const outcome =
  (status: Status) =>
  (message: string): Outcome => ({ status, message });

export const confirmed = outcome("ok");
export const failed = outcome("failed");
export const differs = outcome("differs");
export const unchecked = outcome("unchecked");
