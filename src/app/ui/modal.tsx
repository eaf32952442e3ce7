import { type ReactElement, type ReactNode, Suspense, useLayoutEffect } from "react";

let openDialogs = 0;

/** The keyboard may be outside an open dialog, as after a click beside it, so where a key was pressed does not tell. */
export const isDialogOpen = (): boolean => openDialogs > 0;

/** Counts as an open dialog for as long as it is mounted. */
export function KeepsKeys(): undefined {
  useLayoutEffect(() => {
    openDialogs++;
    return () => {
      openDialogs--;
    };
  }, []);
}

/** For dialogs made with `lazy`. One whose code is still on its way already owns what is typed. */
export const LazyDialog = ({ children }: { children: ReactNode }): ReactElement => (
  <Suspense fallback={<KeepsKeys />}>{children}</Suspense>
);
