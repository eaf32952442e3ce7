import { type ComponentType, lazy, type ReactElement, useState } from "react";

/**
 * Like `lazy`, but fetched once the page is up, and then shown with no pause at all. It is for a panel that takes the
 * keyboard: during even a moment's suspense, keys meant for it would act on whatever had the keyboard before.
 */
export function preloaded<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let Component: ComponentType<Props> = lazy(load);
  setTimeout(async () => {
    Component = await load().then(
      (loaded) => loaded.default,
      // `lazy` tries again when the panel is needed, and reports the failure then.
      () => Component,
    );
  });
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at the top of a module.
  return function Preloaded(props: Props): ReactElement {
    const [Settled] = useState(() => Component);
    return <Settled {...props} />;
  };
}
