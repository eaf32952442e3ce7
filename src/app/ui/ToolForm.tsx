/// <reference types="webmcp-types" />
import { Bot, type LucideIcon } from "lucide-react";
import { type FormEvent, type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { announce, warn, workspace } from "../store.ts";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";
import "./tool-form.css";

// Declarative WebMCP. `toolautosubmit` is left out on purpose, so that no form here can have it.
declare module "react" {
  interface HTMLAttributes<T> {
    toolname?: string;
    tooldescription?: string;
    toolparamdescription?: string;
  }
}

interface ToolSubmitEvent extends SubmitEvent {
  agentInvoked?: boolean;
  respondWith?(result: Promise<unknown>): void;
}

/** How sending went. An agent that filled the form in is told this, so it names nobody. */
export interface Sent {
  ok: boolean;
  summary: string;
  [detail: string]: unknown;
}

interface ToolFormProps {
  /** The tool's name, of at most 30 characters. */
  name: string;
  /** For agents: at most 500 characters, and never a user's text. */
  description: string;
  /** The words on its button. */
  action: string;
  icon?: LucideIcon;
  /** Why it cannot be sent yet. */
  blocked?: string;
  /** Called only for the person's own press of the button, or of Enter. A failure's summary is shown to them. */
  onSend(fields: FormData): Promise<Sent>;
  /** Each field with a `name` is a parameter of the tool, which its `toolparamdescription` describes. */
  children: ReactNode;
}

/** How many times an agent has filled the form in since it was last sent, and a way to say that it has been. */
function useAgentFill(name: string): [number, () => void] {
  const [fills, setFills] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: string, run: () => void): void =>
      document.modelContext?.addEventListener(type, (event) => Object(event).toolName === name && run(), {
        signal: listening.signal,
      });
    on("toolactivated", () => {
      setFills((count) => count + 1);
      announce("An agent has filled in the form.");
      workspace.record({ by: "agent", kind: "call", text: `Filled in a form for a person to send (${name}).` });
    });
    on("toolcancel", () => setFills(0));
    return () => listening.abort();
  }, [name]);
  return [fills, () => setFills(0)];
}

/** The browser moves the keyboard to the button, where a space that was meant for another field would send the form. */
const takeKeyboard = (notice: HTMLElement | null): void => notice?.focus();

/**
 * A form that an agent can fill in, and only a person can send. It is a WebMCP tool for as long as it is mounted, and
 * an agent's call waits for the outcome, so keep it mounted until `onSend` has settled.
 */
export function ToolForm({ name, description, action, icon, blocked, onSend, children }: ToolFormProps): ReactElement {
  const [fills, settle] = useAgentFill(name);
  const [sending, setSending] = useState(false);
  // A script's `requestSubmit` makes a trusted submit event, but no trusted click. Enter in a field makes one.
  const pressed = useRef(false);
  const press = ({ nativeEvent, currentTarget }: MouseEvent<HTMLButtonElement>): void => {
    pressed.current = nativeEvent.isTrusted && currentTarget.form?.matches(":valid") === true;
  };

  const send = async (form: HTMLFormElement, byPerson: boolean): Promise<Sent> => {
    if (!byPerson) return { ok: false, summary: "A script tried to send the form, and was refused." };
    if (blocked) return { ok: false, summary: blocked };
    setSending(true);
    return onSend(new FormData(form))
      .catch((error) => ({ ok: false, summary: `That did not work, and nothing was changed. ${error.message}` }))
      .finally(() => setSending(false));
  };
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const byPerson = pressed.current;
    pressed.current = false;
    if (sending) return;
    const result = send(event.currentTarget, byPerson).then((sent) => {
      if (!sent.ok) warn(sent.summary);
      const refusal = !sent.ok && { isError: true, code: "NOT_APPROVED" };
      return { ...refusal, ...sent, revision: workspace.state.revision };
    });
    const { nativeEvent } = event as { nativeEvent: Event } as { nativeEvent: ToolSubmitEvent };
    if (nativeEvent.agentInvoked) nativeEvent.respondWith?.(result);
    settle();
  };

  return (
    <form className="stack" toolname={name} tooldescription={description} onSubmit={submit}>
      {fills > 0 && (
        <div key={fills} ref={takeKeyboard} tabIndex={-1}>
          {" "}
          <Notice tone="proposed" icon={Bot} title="An agent filled this in">
            <p>It cannot send it. Read it, and change what is not right.</p>
          </Notice>
        </div>
      )}
      {children}
      <div className="tool-form-foot">
        <p className="soft" role="status">
          {blocked}
        </p>
        <Button variant="primary" type="submit" icon={icon} aria-disabled={sending || Boolean(blocked)} onClick={press}>
          {action}
        </Button>
      </div>
    </form>
  );
}
