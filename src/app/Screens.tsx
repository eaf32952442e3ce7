import { lazy, type ReactElement, Suspense } from "react";
import { App } from "./App.tsx";
import { useScreen } from "./screen.ts";
import { useSaveState } from "./storage/autosave.ts";
import { NeedsHttps } from "./storage/NeedsHttps.tsx";
import { ComparisonBar } from "./versions/ComparisonBar.tsx";

const Home = lazy(() => import("./home/Home.tsx"));
const VerifyPage = lazy(() => import("./verify/VerifyPage.tsx"));

/** One screen at a time, so that the editor's shortcuts cannot act on a plan that is out of sight. */
export function Screens(): ReactElement {
  const screen = useScreen();
  const hasPlanOpen = useSaveState(({ planId }) => planId !== undefined);
  if (!isSecureContext) return <NeedsHttps />;
  if (screen !== "plan" || !hasPlanOpen) return <Suspense>{screen === "verify" ? <VerifyPage /> : <Home />}</Suspense>;
  return (
    <>
      <App />
      <ComparisonBar />
    </>
  );
}
