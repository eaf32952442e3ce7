// For an element's `ref`, to act once as it appears.

/** For when the control that led there has gone, so that focus needs somewhere to land. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

export const scrollIntoSight = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: "nearest" });
