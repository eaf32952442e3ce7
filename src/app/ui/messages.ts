import { create } from "zustand";

export interface ToastAction {
  label: string;
  run(): void;
}

export interface Toast {
  id: number;
  text: string;
  /** Something was refused, or went wrong. */
  warning: boolean;
  action?: ToastAction;
}

interface Messages {
  toasts: Toast[];
  spoken: { id: number; text: string }[];
}

const MOST_AT_ONCE = 3;
let lastId = 0;

export const useMessages = create<Messages>(() => ({ toasts: [], spoken: [] }));

/** Says something to screen readers alone. */
export function announce(text: string): void {
  useMessages.setState(({ spoken }) => ({ spoken: [...spoken, { id: ++lastId, text }].slice(-MOST_AT_ONCE) }));
}

function show(toast: Omit<Toast, "id">): void {
  useMessages.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ text }) => text !== toast.text), { ...toast, id: ++lastId }].slice(-MOST_AT_ONCE),
  }));
  announce(toast.text);
}

/** A toast, which is also announced. */
export const notify = (text: string, action?: ToastAction): void => show({ text, action, warning: false });

/** A toast for a refusal or an error. */
export const warn = (text: string, action?: ToastAction): void => show({ text, action, warning: true });

export const dismiss = (id: number): void =>
  useMessages.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
