// Reads the control API once a second, and draws what has changed. The address keeps the session and the view.

const VIEWS = { calls: callsView, changes: changesView, entities: entitiesView, routes: routesView };
const SESSIONS_SHOWN = 200;
const POLL_MS = 1000;
// A state can be large, so without a new call it is read only now and then.
const QUIET_POLL_MS = 5000;
const NO_SESSION = { journal: [], changes: {}, entities: {} };

const $ = (id) => document.getElementById(id);
const data = { routes: null, types: {}, sessions: [], ...NO_SESSION };
const chosen = { session: "", view: "calls", type: "", row: "", filter: "" };
// What was last read and drawn, so that the page stands still, with its selected text, while nothing happens.
const last = { rules: false, mark: "", at: 0, drawn: "", sessions: "", turn: 0 };

class Locked extends Error {}

async function control(path, method = "GET") {
  const token = sessionStorage.getItem("token");
  const answer = await fetch(path, { method, headers: token ? { authorization: `Bearer ${token}` } : {} });
  if (answer.status === 401) throw new Locked();
  const body = parse(await answer.text());
  if (!answer.ok) throw new Error(body.detail);
  return body;
}

async function read() {
  const turn = ++last.turn;
  if (!last.rules) {
    $("origin").textContent = (await control("health")).origin;
    [data.routes, data.types] = await Promise.all([control("routes"), control("types")]);
    last.rules = true;
  }
  const sessions = await control("sessions");
  const latest = sessions.reduce((a, b) => ((b.last_call ?? "") > (a.last_call ?? "") ? b : a), sessions[0]);
  chosen.session ||= latest?.name ?? "";
  const session = sessions.find(({ name }) => name === chosen.session);
  const mark = JSON.stringify([session, chosen.view]);
  let fresh = session ? {} : NO_SESSION;
  if (session && (mark !== last.mark || Date.now() - last.at > QUIET_POLL_MS)) {
    const part = (name) => control(`sessions/${session.name}/${name}`);
    const [journal, changes, state] = await Promise.all([
      part("journal"),
      part("changes"),
      chosen.view === "entities" ? part("state") : null,
    ]);
    fresh = { journal, changes, entities: state?.entities ?? {} };
  }
  if (turn !== last.turn) return;
  if (fresh.journal) Object.assign(last, { mark, at: Date.now() });
  const news = fresh.journal && JSON.stringify([mark, fresh]);
  Object.assign(data, { sessions }, fresh);
  keepingFocus(() => {
    drawSessions();
    if (news && news !== last.drawn) drawView();
  });
  last.drawn = news || last.drawn;
}

async function refresh(first = async () => {}) {
  try {
    await first();
    await read();
    show("inspector");
    tell("Live");
  } catch (error) {
    if (error instanceof Locked) return askForToken();
    // The server may come back with other rules.
    if (error instanceof TypeError) Object.assign(last, { rules: false, mark: "", drawn: "" });
    tell(error instanceof TypeError ? "The stand-in does not answer. Trying again." : error.message, true);
  }
}

function tell(text, trouble = false) {
  if ($("status").textContent !== text) $("status").textContent = text;
  $("status").classList.toggle("trouble", trouble);
}

function show(part) {
  for (const id of ["inspector", "sign-in"]) $(id).hidden = id !== part;
}

function askForToken() {
  $("token-error").textContent = sessionStorage.getItem("token") ? "That is not the token." : "";
  sessionStorage.removeItem("token");
  tell("");
  show("sign-in");
  $("token").select();
}

/** Drawing replaces elements. The keyboard stays with the one that has the same `data-key`. */
function keepingFocus(draw, key = document.activeElement?.dataset.key) {
  const moved = key !== document.activeElement?.dataset.key;
  draw();
  const successor = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor && successor !== document.activeElement) successor.focus({ preventScroll: !moved });
}

function choose(change, focus) {
  const elsewhere = "session" in change || "view" in change;
  Object.assign(chosen, elsewhere && { row: "", filter: "" }, change);
  $("filter").value = chosen.filter;
  history.replaceState(null, "", `#${chosen.session}/${chosen.view}`);
  keepingFocus(() => (elsewhere ? drawTabs() : drawView()), focus);
  $("detail").scrollTop = 0;
  if (elsewhere) {
    $("list").scrollTop = 0;
    last.mark = last.drawn = "";
    refresh();
  }
}

function drawSessions() {
  const matching = data.sessions.filter(({ name }) => name.includes($("session-filter").value.toLowerCase()));
  const shown = matching.slice(-SESSIONS_SHOWN);
  const drawn = JSON.stringify([shown, matching.length, chosen.session]);
  if (drawn === last.sessions) return;
  last.sessions = drawn;
  const item = ({ name, calls, refused }) => {
    const onclick = () => choose({ session: name });
    const marks = { "data-key": `session:${name}`, "aria-current": name === chosen.session, title: name, onclick };
    const counts = el("small", counted(calls, "call"), refused > 0 && [", ", el("span.refused", `${refused} refused`)]);
    return el("li", el("button", marks, el("b", name), counts));
  };
  const hidden = matching.length - shown.length;
  const note = hidden ? `and ${counted(hidden, "older one")}` : !shown.length && "None yet";
  $("sessions").replaceChildren(...present([shown.map(item), note && el("li.quiet", note)]));
  $("session-filter").hidden = data.sessions.length < 12 && !$("session-filter").value;
}

function drawTabs() {
  const names = Object.keys(VIEWS);
  const changes = Object.values(data.changes).flatMap(Object.values).reduce((sum, items) => sum + items.length, 0);
  const withheld = data.routes.filter((route) => route.withheld).length;
  const notes = {
    changes: changes > 0 && badge(changes, "quiet"),
    routes: withheld > 0 && badge(`${withheld} withheld`, "withheld"),
  };
  const tab = (view, at) => {
    const onkeydown = (event) => {
      const next = names.at({ ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length }[event.key] ?? at);
      if (next !== view) choose({ view: next }, `tab:${next}`);
    };
    const current = view === chosen.view;
    const marks = { role: "tab", "data-key": `tab:${view}`, "aria-selected": current, tabindex: current ? 0 : -1 };
    const title = view[0].toUpperCase() + view.slice(1);
    return el("button", { ...marks, onclick: () => choose({ view }), onkeydown }, title, notes[view]);
  };
  $("tabs").replaceChildren(...names.map(tab));
  $("view").setAttribute("aria-label", chosen.view);
}

function drawView() {
  const exists = data.sessions.some(({ name }) => name === chosen.session);
  const title = chosen.session ? `There is no session ${chosen.session}` : "No sessions yet";
  const { list, detail } =
    exists || chosen.view === "routes"
      ? VIEWS[chosen.view](data, chosen, choose)
      : { list: empty(title, `A session is made by its first call. Point a client at ${location.origin}.`) };
  drawTabs();
  $("list").replaceChildren(...present([list]));
  $("detail").replaceChildren(...present([detail]));
  $("reset").disabled = !exists;
}

function readAddress() {
  const [session, view] = location.hash.slice(1).split("/");
  return { session, view: Object.hasOwn(VIEWS, view) ? view : "calls" };
}

$("filter").oninput = () => choose({ filter: $("filter").value });
$("session-filter").oninput = drawSessions;
$("reset").onclick = () => {
  $("confirm-title").textContent = `Reset the session ${chosen.session}?`;
  $("confirm").showModal();
};
$("keep").onclick = () => $("confirm").close();
$("discard").onclick = () => {
  $("confirm").close();
  last.mark = "";
  refresh(() => control(`sessions/${chosen.session}/reset`, "POST"));
};
$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", $("token").value);
  refresh();
};
addEventListener("hashchange", () => data.routes && choose(readAddress()));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  $("filter").focus();
});

Object.assign(chosen, readAddress());
await refresh();
for (;;) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  if (!document.hidden && $("sign-in").hidden) await refresh();
}
