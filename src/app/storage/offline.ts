/// <reference types="vite-plugin-pwa/client" />
import { registerSW } from "virtual:pwa-register";
import { notify } from "../ui/messages.ts";
import { hasWorkAtRisk, saveNow } from "./autosave.ts";

/** Every tab comes here when one of them takes an update. A tab that cannot save stays as it is. */
async function reloadIfSaved(): Promise<void> {
  await saveNow();
  if (!hasWorkAtRisk()) location.reload();
}

/** Caches the whole app, and offers a newer release when one has been fetched. */
export function startOffline(): void {
  const update = registerSW({
    onNeedRefresh: () => notify("A new version of Floorproof is ready.", { label: "Update now", run: () => update() }),
    onNeedReload: reloadIfSaved,
  });
}
