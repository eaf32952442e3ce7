import { CircleCheck, Copy, Info } from "lucide-react";
import type { ReactElement } from "react";
import { counted } from "../../audit/words.ts";
import { showAgentDialog } from "../panels.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { MCP_CLIENT_CONFIG } from "./client-config.ts";
import "./console.css";
import { copyText } from "../ui/copy.ts";
import { useLiveTools } from "./live-tools.ts";

const CONFIG = JSON.stringify(MCP_CLIENT_CONFIG, undefined, 2);

export default function ConnectDialog(): ReactElement {
  const tools = useLiveTools();
  const actions = (
    <Button variant="primary" icon={Copy} onClick={() => copyText(CONFIG, "Configuration copied.")}>
      Copy configuration
    </Button>
  );
  return (
    <Dialog title="Connect an agent" wide onClose={() => showAgentDialog(undefined)} actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else that takes focus. */}
      <section className="stack" aria-label="How to connect" tabIndex={0}>
        {document.modelContext ? (
          <Notice tone="pass" icon={CircleCheck} title="WebMCP is on">
            <p>An agent in this browser can use {counted(tools.length, "tool")}. None of them can approve a change.</p>
          </Notice>
        ) : (
          <Notice tone="advice" icon={Info} title="WebMCP is off in this browser">
            <p>
              Everything else works without it. To turn it on, start Chrome or Chromium with{" "}
              <code>--enable-features=WebMCP</code>.
            </p>
          </Notice>
        )}
        <h3>From any MCP client</h3>
        <ol className="steps">
          <li>
            Add this to the client's servers. It needs Node and Chrome; for Chromium, add <code>--executablePath=</code>{" "}
            and its path.
          </li>
          <li>
            Ask the agent to open <code>{location.origin + location.pathname}</code> and use the page's WebMCP tools.
          </li>
          <li>It opens a browser window with plans of its own. Use Open plan there, and approve there.</li>
        </ol>
        <pre className="code">{CONFIG}</pre>
        <p className="soft">
          These settings leave the agent no way to click or run scripts, so approving stays with you.
        </p>
      </section>
    </Dialog>
  );
}
