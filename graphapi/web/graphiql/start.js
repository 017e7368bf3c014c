"use strict";

const TOKEN_KEY = "graphapi.token"; // Shared with the reader.

async function fetcher(request, { headers } = {}) {
  const sent = new Headers({ "Content-Type": "application/json", Accept: "application/graphql-response+json" });
  const known = sessionStorage.getItem(TOKEN_KEY);
  if (known) sent.set("Authorization", `Bearer ${known}`);
  for (const [name, value] of Object.entries(headers ?? {})) {
    if (value !== "Bearer ") sent.set(name, value); // Not the blank that waits for a token.
  }
  const reply = await fetch(location.pathname, { method: "POST", headers: sent, body: JSON.stringify(request) });
  // A token that worked in one tab serves the others too.
  const token = sent.get("Authorization")?.match(/^Bearer (.+)$/i)?.[1];
  if (reply.ok && token) sessionStorage.setItem(TOKEN_KEY, token);
  return reply.json();
}

function start(root) {
  const { examples, needsToken } = JSON.parse(root.dataset.options);
  const token = sessionStorage.getItem(TOKEN_KEY);
  const headers = token || needsToken ? JSON.stringify({ Authorization: `Bearer ${token ?? ""}` }, null, 2) : undefined;
  const link = new URLSearchParams(location.search);
  const linked = link.has("query") ? { query: link.get("query"), variables: link.get("variables") ?? "" } : null;
  const tabs = [...(linked ? [linked] : []), ...examples.map((query) => ({ query }))];
  const toReader = React.createElement("a", { href: "./" }, "Reader");

  const graphiql = React.createElement(
    GraphiQL,
    {
      fetcher,
      plugins: [GraphiQLPluginExplorer.explorerPlugin({ showAttribution: false })],
      defaultTabs: tabs,
      defaultHeaders: headers,
      defaultEditorToolsVisibility: needsToken && !token ? "headers" : undefined,
      // Without these, the tabs of the last visit would hide the link's query.
      ...linked,
    },
    React.createElement(GraphiQL.Logo, null, toReader),
  );
  ReactDOM.createRoot(root).render(graphiql);
}

const root = document.getElementById("graphiql");
if (window.GraphiQLPluginExplorer?.explorerPlugin) {
  start(root);
} else {
  root.firstElementChild.textContent =
    "GraphiQL's files could not be loaded. Go online, or put npm on the PATH and start graphapi again. " +
    "The API itself answers POST requests at this address.";
}
