import { InputError } from "../../plan/input-error.ts";
import { warn } from "../ui/messages.ts";

const CAUSES: Record<string, string> = {
  QuotaExceededError: "This browser's storage is full.",
  VersionError: "A newer Floorproof has been opened in another tab.",
};

/** Why storage, or the file being stored, was refused. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return CAUSES[(error as Error | null)?.name ?? ""] ?? "This browser's storage is not working.";
}

/** Does what a person asked for, and tells them if it fails. `failure` is such as "The plan was not deleted." */
export async function attempt(failure: string, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    warn(`${failure} ${causeOf(error)}`);
    return false;
  }
}
