// Reads the control API once a second, and draws what has changed. The address keeps the session, view and row.

const VIEWS = { calls: callsView, changes: changesView, entities: entitiesView, routes: routesView };
const SESSIONS_SHOWN = 200;
const POLL_MS = 1000;
// A state can be large, so without a new call it is read only now and then.
const QUIET_POLL_MS = 5000;
// A read that takes longer than the first is no longer "Live", and after the second it is given up.
const PATIENCE_MS = 2000;
const TIMEOUT_MS = 30_000;

// `of` names the session and view that the rest was read for. Nothing is shown under another name.
const UNREAD = { of: "", journal: [], changes: {}, entities: {}, whole: null, curl: "" };
const data = { run: "", routes: [], types: {}, sessions: [], ...UNREAD };
const chosen = { session: "", view: "calls", row: "", type: "", filter: "" };
const last = { mark: "", at: 0, heard: 0, turn: 0, shown: "", seen: 0, asked: "" };
const place = () => `${chosen.session}/${chosen.view}`;

class Locked extends Error {}

async function control(path, method = "GET") {
  const token = sessionStorage.getItem("token");
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const answer = await fetch(path, { method, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (answer.status === 401) throw new Locked();
  const body = parse(await answer.text());
  if (!answer.ok) throw Object.assign(new Error(body.detail), { status: answer.status });
  return body;
}

/** Gives up, with false, as soon as a later read has begun. */
async function read(turn) {
  const [{ origin, run }, sessions] = await Promise.all([control("health"), control("sessions")]);
  const rules = run !== data.run && (await Promise.all([control("routes"), control("types")]));
  if (turn !== last.turn) return false;
  data.sessions = sessions;
  if (rules) begin(run, origin, ...rules);
  if (!chosen.session && sessions.length) {
    chosen.session = sessions.reduce((a, b) => ((b.last_call ?? "") > (a.last_call ?? "") ? b : a)).name;
    history.replaceState(null, "", address());
  }
  const session = sessions.find(({ name }) => name === chosen.session);
  const mark = JSON.stringify([run, session, place()]);
  if (mark !== last.mark || data.of !== place() || Date.now() - last.at > QUIET_POLL_MS) {
    const fresh = await readSession(session);
    if (turn !== last.turn) return false;
    Object.assign(data, fresh, { of: place(), journal: withRowsBeingRead(fresh.journal, session) });
    Object.assign(last, { mark, at: Date.now() });
    drawView();
  }
  drawSessions();
  return true;
}

async function readSession(session) {
  const part = (name) => session && control(`sessions/${session.name}/${name}`);
  const [journal, changes, state, example] = await Promise.all([
    part("journal"),
    part("changes"),
    chosen.view === "entities" && part("state"),
    !session?.calls && control(`example?session=${chosen.session || "default"}`),
  ]);
  return { journal: journal ?? [], changes: changes ?? {}, entities: state?.entities ?? {}, curl: example.curl ?? "" };
}

/** A call that has left the journal stays on the page while it is being read, unless the session began anew. */
function withRowsBeingRead(journal, session) {
  const before = new Map(data.journal.map((call) => [call.id, call]));
  const alike = journal.every((call) => (before.get(call.id) ?? call).time === call.time);
  const full = journal.length >= ROWS_SHOWN && session.calls > journal.length;
  if (!alike) forgetRow();
  if (!alike || !full || chosen.view !== "calls") return journal;
  const ids = new Set([chosen.row, ...rowsBeingRead(chosen).map(rowId)].map(Number));
  for (const call of journal) ids.delete(call.id);
  return [...data.journal.filter((call) => ids.has(call.id)), ...journal].sort((a, b) => a.id - b.id);
}

/** The first read, or the first after a restart: the rules may be others, and all sessions are new. */
function begin(run, origin, routes, types) {
  if (data.run) {
    const gone = chosen.session && !data.sessions.some(({ name }) => name === chosen.session);
    write("notice", `The stand-in was restarted${gone ? `, and the session ${chosen.session} is gone` : ""}.`);
    if (gone) chosen.session = "";
    chosen.type = "";
    forgetRow();
  }
  Object.assign(data, UNREAD, { run, routes, types });
  write("origin", origin);
  drawView();
}

function forgetRow() {
  chosen.row = last.asked = "";
  last.seen = $("list").scrollTop = 0;
  data.whole = null;
  history.replaceState(null, "", address());
}

async function readWhole(call) {
  const asked = (last.asked = callKey(call));
  let whole;
  try {
    whole = await control(`sessions/${chosen.session}/journal/${call.id}`);
    if (whole.time !== call.time) whole = {};
  } catch (error) {
    whole = error.status === 404 ? {} : { trouble: "The rest of this call could not be read." };
  }
  if (asked !== last.asked) return;
  data.whole = { ...whole, key: asked };
  drawView();
}

async function refresh(first = async () => {}) {
  const turn = ++last.turn;
  const silent = "The stand-in does not answer. Trying again.";
  const watch = setTimeout(() => Date.now() - last.heard > PATIENCE_MS && tell(silent, true), PATIENCE_MS);
  try {
    await first();
    if (!(await read(turn))) return;
    last.heard = Date.now();
    show("inspector");
    tell("Live");
    if (data.whole?.trouble) (last.asked = ""), drawView();
  } catch (error) {
    if (turn !== last.turn) return;
    if (error instanceof Locked) return askForToken();
    tell(error.status ? error.message : silent, true);
  } finally {
    clearTimeout(watch);
  }
}

function tell(text, trouble = false) {
  const since = trouble && last.heard ? ` Shown as of ${TIME.format(last.heard)}.` : "";
  write("status", text + since);
  $("status").title = text + since;
  document.body.classList.toggle("stale", trouble);
}

function show(part) {
  for (const id of ["inspector", "sign-in"]) $(id).hidden = id !== part;
}

function askForToken() {
  write("token-error", sessionStorage.getItem("token") ? "That is not the token." : "");
  sessionStorage.removeItem("token");
  tell("");
  show("sign-in");
  $("token").select();
}

/** Another session or view is a step in the browser's history, and another row is not. */
function choose(change, remember = true) {
  const [from, session] = [place(), chosen.session];
  Object.assign(chosen, change);
  const elsewhere = place() !== from;
  if (elsewhere) Object.assign(chosen, { row: "", filter: "" }, change);
  if (chosen.session !== session) Object.assign(data, UNREAD);
  if (remember) history[elsewhere ? "pushState" : "replaceState"](null, "", address());
  if ($("filter").value !== chosen.filter) $("filter").value = chosen.filter;
  if (elsewhere || "filter" in change || "type" in change) {
    $("rows").replaceChildren();
    last.seen = $("list").scrollTop = 0;
  }
  drawView();
  if (!elsewhere) return;
  write("notice", "");
  drawSessions();
  refresh();
}

function drawSessions() {
  const matching = data.sessions.filter(({ name }) => name.includes($("session-filter").value.toLowerCase()));
  const hidden = Math.max(0, matching.length - SESSIONS_SHOWN);
  const shown = matching.filter(({ name }, at) => at >= hidden || name === chosen.session);
  const item = ({ name }) => {
    const onclick = () => choose({ session: name });
    const make = () => el("li", el("button", { title: name, onclick }, el("b", name), el("small")));
    return { key: `session:${name}`, make };
  };
  const older = matching.length - shown.length;
  const note = older ? `and ${counted(older, "older one")}` : !shown.length && "None yet";
  arrange($("sessions"), present([shown.map(item), note && { key: "note", mark: note, make: () => el("li.quiet", note) }]));
  shown.forEach(({ name, calls, refused }, at) => {
    const button = $("sessions").children[at].firstChild;
    const make = () => el("span", counted(calls, "call"), refused > 0 && [", ", el("span.refused", `${refused} refused`)]);
    button.setAttribute("aria-current", name === chosen.session);
    arrange(button.lastChild, [{ key: "counts", mark: `${calls} ${refused}`, make }]);
  });
  $("session-filter").hidden = data.sessions.length < 12 && !$("session-filter").value;
}

function drawTabs(session) {
  const changes = Object.values(data.changes).flatMap(Object.values).reduce((sum, items) => sum + items.length, 0);
  const withheld = data.routes.filter((route) => route.withheld).length;
  write("changes-count", changes ? changes.toLocaleString("en") : "");
  write("withheld-count", withheld ? `${withheld} withheld` : "");
  for (const tab of $("tabs").children) {
    tab.setAttribute("aria-selected", tab.value === chosen.view);
    tab.tabIndex = tab.value === chosen.view ? 0 : -1;
  }
  $("view").setAttribute("aria-label", chosen.view);
  $("view").className = chosen.view;
  write("session", chosen.session || "none yet");
  document.title = `${chosen.session ? `${chosen.session} · ` : ""}playact inspector`;
  $("reset").disabled = !session;
  write("refusals", session?.refused ? `${session.refused.toLocaleString("en")} refused` : "");
}

function currentView(session) {
  if (chosen.view === "routes") return routesView(data);
  if (data.of !== place()) return { instead: empty("Not read yet", "Waiting for the stand-in to answer.") };
  if (session) return VIEWS[chosen.view](data, chosen, choose);
  const title = chosen.session ? `There is no session ${chosen.session}` : "No sessions yet";
  return { instead: empty(title, "A session is made by its first call. Try this one:", data.curl) };
}

function drawView() {
  const session = data.sessions.find(({ name }) => name === chosen.session);
  drawTabs(session);
  last.shown = drawList(currentView(session), chosen);
  drawNewer();
  const call = chosen.view === "calls" && data.journal.find(({ id }) => String(id) === last.shown);
  if (call && callKey(call) !== last.asked) readWhole(call);
}

/** Calls that came in above the rows being read. */
function drawNewer() {
  const ids = chosen.view === "calls" ? [...$("rows").children].map((node) => Number(rowId(node))) : [];
  if ($("list").scrollTop < 1) last.seen = ids[0] ?? 0;
  const newer = ids.filter((id) => id > last.seen).length;
  write("newer", newer ? `↑ ${counted(newer, "newer call")}` : "");
}

const address = () => `#${place()}${chosen.row ? `/${encodeURIComponent(chosen.row)}` : ""}`;

function readAddress() {
  const [session, view, row = ""] = location.hash.slice(1).split("/");
  return {
    session: /^[a-z0-9-]{1,63}$/.test(session) ? session : "",
    view: Object.hasOwn(VIEWS, view) ? view : "calls",
    row: new URLSearchParams(`row=${row}`).get("row"),
  };
}

/** The details follow the newest call until someone starts to read them. */
function stay() {
  if (!chosen.row && last.shown) choose({ row: last.shown });
}

function chooseRow(node) {
  choose({ row: rowId(node) });
  byKey(node.dataset.key)?.focus();
}

for (const event of ["pointerdown", "focusin", "wheel"]) $("detail").addEventListener(event, stay, { passive: true });
$("detail").onscroll = () => $("detail").scrollTop > 0 && stay();
document.onselectionchange = () => !getSelection().isCollapsed && $("view").contains(getSelection().anchorNode) && stay();
addEventListener("scroll", () => scrollY > 0 && stay());
$("rows").addEventListener("focusin", stay);
$("rows").onclick = (event) => event.target.closest("tr") && chooseRow(event.target.closest("tr"));
$("rows").onkeydown = (event) => {
  const [row, rows] = [event.target, $("rows").children];
  const keys = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling };
  const next = { ...keys, Home: rows[0], End: rows[rows.length - 1] }[event.key];
  if (!next) return;
  event.preventDefault();
  chooseRow(next);
};
$("list").onscroll = drawNewer;
$("newer").onclick = () => {
  $("list").scrollTop = 0;
  choose({ row: "" });
};
$("refusals").onclick = () => choose({ view: "calls", filter: "refused" });
[...$("tabs").children].forEach((tab, at, tabs) => {
  tab.onclick = () => choose({ view: tab.value });
  tab.onkeydown = (event) => {
    const next = tabs.at({ ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length }[event.key] ?? at);
    if (next === tab) return;
    next.click();
    next.focus();
  };
});
$("filter").oninput = () => choose({ filter: $("filter").value });
$("session-filter").oninput = drawSessions;
$("reset").onclick = () => {
  $("confirm").dataset.session = chosen.session;
  write("confirm-title", `Reset the session ${chosen.session}?`);
  $("confirm").showModal();
};
$("keep").onclick = () => $("confirm").close();
$("discard").onclick = () => {
  $("confirm").close();
  last.mark = "";
  forgetRow();
  refresh(() => control(`sessions/${$("confirm").dataset.session}/reset`, "POST"));
};
$("sign-in").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", $("token").value);
  refresh();
};
addEventListener("popstate", () => choose(readAddress(), false));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input")) return;
  event.preventDefault();
  $("filter").focus();
});
document.onvisibilitychange = () => $("sign-in").hidden && (document.hidden ? tell("Paused.", true) : refresh());

Object.assign(chosen, readAddress());
await refresh();
for (;;) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  if (!document.hidden && $("sign-in").hidden) await refresh();
}
