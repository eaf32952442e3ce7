import type { ReactElement } from "react";
import "./storage.css";

/** Browsers hold back hashing and offline use from a page that came over plain HTTP from another machine. */
export const NeedsHttps = (): ReactElement => (
  <main className="crash stack">
    <h1>Floorproof needs a secure address</h1>
    <p>Open it at an address that starts with https://, or at 127.0.0.1 on the computer that serves it.</p>
  </main>
);
