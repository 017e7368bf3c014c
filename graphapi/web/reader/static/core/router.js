// Shows the view of the current address, and follows links and forms without loading the page again.

import { failure, loading, panelsSettled } from "../parts/states.js";
import { currentParameters } from "./addresses.js";
import { abandonRequests, ApiError } from "./api.js";
import { fill, focusOn } from "./dom.js";

// A new page waits this long for its panels, so that quick ones do not flicker.
const PATIENCE_MS = 500;

const main = document.querySelector("main");
const here = () => location.pathname + location.search;
let routes;
let shown;

async function viewOfAddress() {
  try {
    const [pattern, view] = routes.find(([each]) => each.test(location.pathname));
    const [, key = ""] = pattern.exec(location.pathname);
    return await view(currentParameters(), decodeURIComponent(key));
  } catch (error) {
    const cause = error instanceof URIError ? new ApiError("BAD_USER_INPUT", "It may have been cut short.") : error;
    return { title: "Not shown", body: failure(cause, () => location.reload(), "h1") };
  }
}

const briefly = () => Promise.race([panelsSettled(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** The old view stays, dimmed, until `ready`. False where another address took over meanwhile. */
async function show(ready) {
  const left = abandonRequests();
  shown = here();
  main.ariaBusy = "true";
  document.getElementById("search").value = currentParameters().q ?? "";
  const { title, body } = await viewOfAddress();
  await ready();
  if (left.aborted) return false;
  document.title = `${title} · graphapi`;
  fill(main, body);
  main.ariaBusy = "false";
  return true;
}

async function restore() {
  const top = history.state?.top ?? 0;
  if (!(await show(briefly))) return;
  await panelsSettled();
  if (top) scrollTo(0, top);
}

/**
 * A control whose id is there again in the new view keeps the focus, and the page its place. Its `data-returns` may
 * name another id for that, and its `data-reveals` an element to scroll to.
 */
async function go(address, control) {
  const path = location.pathname;
  rememberPlace();
  history.pushState(null, "", address);
  const samePage = path === location.pathname;
  // To keep its place, the page has to be whole.
  if (!(await show(samePage ? panelsSettled : briefly))) return;
  const { returns = control.id, reveals } = control.dataset;
  const again = samePage && document.getElementById(returns);
  focusOn(again || main.querySelector("h1"), { preventScroll: true });
  if (again) again.scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
  if (reveals) document.getElementById(reveals)?.scrollIntoView({ block: "nearest" });
}

const rememberPlace = () => history.replaceState({ top: scrollY }, "");

function followLink(event) {
  const link = event.target.closest("a[href]");
  const special = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || special || link.hash || link.origin !== location.origin) return;
  if (!routes.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  go(link.href, link);
}

function followForm(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const address = new URL(event.target.action);
  address.search = new URLSearchParams([...new FormData(event.target)].filter(([, value]) => value.trim()));
  go(address, document.activeElement);
}

/** Each route is a pattern, whose group is a key, and an async view: (parameters, key) => { title, body }. */
export function startRouter(table) {
  routes = table;
  history.scrollRestoration = "manual";
  document.addEventListener("click", followLink);
  document.addEventListener("submit", followForm);
  addEventListener("pagehide", rememberPlace);
  addEventListener("popstate", () => {
    if (here() === shown) return;
    scrollTo(0, 0);
    restore();
  });
  fill(main, loading());
  restore();
}
