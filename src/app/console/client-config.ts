/**
 * The version is held because later ones list only one of a page's tools on Chromium 156. Without input and script
 * evaluation the client has no means to press Approve.
 */
export const MCP_CLIENT_CONFIG = {
  mcpServers: {
    floorproof: {
      command: "npx",
      args: [
        "-y",
        "chrome-devtools-mcp@1.13.0",
        "--categoryExperimentalWebmcp",
        "--chromeArg=--enable-features=WebMCP",
        "--no-category-input",
        "--no-javascript-evaluation",
        "--no-usage-statistics",
        "--no-performance-crux",
      ],
    },
  },
};
