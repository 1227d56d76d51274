// The four views. Each takes what was read and what the user chose, and gives what `drawList` draws.

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const QUERY_SHOWN = 120;

const callKey = (call) => `${call.id} ${call.time}`;
const statusOf = (call) => call.status || "dropped";

function callsView({ journal, whole, types, curl }) {
  if (!journal.length) return { instead: empty("No calls yet", "Calls show here as they come. Try this one:", curl) };
  const rows = journal.toReversed().map((call, age) => {
    const rest = whole?.key === callKey(call) ? whole : null;
    const query = call.query.length > QUERY_SHOWN ? `${call.query.slice(0, QUERY_SHOWN)}…` : call.query;
    return {
      id: String(call.id),
      age: call.source === "refused" ? 0 : age,
      mark: call.time,
      detailMark: `${call.time} ${Boolean(rest)} ${rest?.trouble}`,
      text: () => [call.method, targetOf(call), statusOf(call), call.source, call.reason].join(" "),
      cells: () => [
        el("td.mono.quiet", TIME.format(new Date(call.time))),
        el("td.mono.wide.call", callName(call.method, el("span", call.path, query && el("span.quiet", `?${query}`)))),
        el(call.status >= 400 ? "td.mono.refused" : "td.mono", statusOf(call)),
        el("td", badge(call.source)),
      ],
      detail: () => callDetail(call, rest, types),
    };
  });
  return { headings: ["Time", "Call", "Status", "Source"], rows };
}

/** Each type's entities come oldest first. */
function eachChange(changes, types) {
  return Object.entries(changes).flatMap(([what, byType]) =>
    Object.entries(byType).flatMap(([type, items]) =>
      items.map((item, at) => {
        const entity = what === "changed" ? item.after : item;
        const key = plain(what === "changed" ? item.key : entity[types[type].key]);
        return { what, type, key, item, entity, age: items.length - at };
      }),
    ),
  );
}

function changesView({ changes, types }) {
  const rows = eachChange(changes, types).map(({ what, type, key, item, entity, age }) => {
    const fields = what === "changed" ? changedFields(item) : [];
    return {
      id: `${what}:${type}:${key}`,
      age,
      mark: JSON.stringify(item),
      text: () => [what, type, JSON.stringify(entity)].join(" "),
      cells: () => [
        el("td", badge(what)),
        el("td", type),
        el("td.mono", shortened(key)),
        el("td.wide", summary(entity, types[type].key), el("span.mono.quiet", ["", ...fields].join(" · "))),
      ],
      detail: () => [
        el("h2", `${type} ${key}`),
        el("p", badge(what), " since the session's start"),
        section("Difference", fields.length > 0 && difference(item, fields)),
        section(what === "deleted" ? "As it was" : "As it is", json(entity)),
      ],
    };
  });
  if (!rows.length) return { instead: empty("No changes", "This session is as it started.") };
  return { headings: ["Change", "Type", "Key", "Entity"], rows };
}

function entitiesView({ entities, types }, chosen, choose) {
  const names = Object.keys(entities);
  if (!names.length) return { instead: empty("No entities", "This session holds none.") };
  // Chosen once, so that the view stays when another type outgrows this one.
  if (!names.includes(chosen.type)) chosen.type = names.reduce((a, b) => (entities[b].length > entities[a].length ? b : a));
  const { type } = chosen;
  const button = (name) => {
    const marks = { "aria-pressed": name === type, onclick: () => choose({ type: name, row: "" }) };
    const make = () => el("button", marks, name, " ", el("span.quiet", entities[name].length));
    return { key: `type:${name}`, mark: `${name === type} ${entities[name].length}`, make };
  };
  const rows = entities[type].map((entity, at, all) => {
    const key = plain(entity[types[type].key]);
    const text = JSON.stringify(entity);
    return {
      id: `${type}:${key}`,
      age: all.length - at,
      mark: text,
      text: () => text,
      cells: () => [el("td.mono", shortened(key)), el("td.wide", summary(entity, types[type].key))],
      detail: () => [el("h2", `${type} ${key}`), section("Stored fields", json(entity))],
    };
  });
  const instead = rows.length ? null : empty("None of this type", `This session holds no ${type}.`);
  return { headings: ["Key", "Entity"], rows, above: names.map(button), instead };
}

function routesView({ routes, run }) {
  const rows = routes.toSorted((a, b) => Boolean(b.withheld) - Boolean(a.withheld)).map((route, age) => {
    const does = route.action === "recorded" ? "as recorded" : `${route.action} ${route.entity}`;
    return {
      id: route.route,
      age,
      mark: run,
      text: () => [route.route, route.verdict, does, route.withheld?.reason].join(" "),
      cells: () => [
        el("td", badge(route.verdict)),
        el("td.mono.wide.call", callName(route.method, el("span", route.path))),
        el("td.quiet", route.withheld?.reason ?? does),
      ],
      detail: () => [
        el("h2", callName(route.method, route.path)),
        el("p", badge(route.verdict), " ", does),
        section("Why", route.withheld && finding(route.withheld)),
        section("Rule", indented(route.explanation, "words")),
      ],
    };
  });
  if (!rows.length) return { instead: empty("No routes", "This rule set has none.") };
  return { headings: ["Verdict", "Route", "Notes"], rows };
}

const callList = (calls) => calls.length > 0 && el("ul.mono.quiet", calls.map((call) => el("li", call)));

function finding({ reason, field, detail, calls = [], record }) {
  return el(
    "div.finding",
    el("p.mono", el("b", reason), field && el("span.quiet", ` ${field}`)),
    detail && el("p", detail),
    callList(calls),
    record && el("p", el("b", "What to do: "), record),
  );
}

function changedFields({ before, after }) {
  const differs = (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  return Object.keys({ ...before, ...after }).filter(differs);
}

function difference({ before, after }, fields) {
  const shown = (value) => JSON.stringify(value) ?? "absent";
  const line = (name) =>
    el("tr.mono", el("td", name), el("td", el("del", shown(before[name])), el("ins", shown(after[name]))));
  return el("table", fields.map(line));
}

const shortened = (key) => (key.length > 20 ? `${key.slice(0, 8)}…${key.slice(-6)}` : key);

/** What a person would call an entity: its title or name, or else its first texts. */
function summary(entity, key) {
  const filled = Object.entries(entity).filter(([name, value]) => name !== key && value && !isNested(value));
  const named = [/^(title|name)$/i, /title|name|label|subject/i]
    .map((pattern) => filled.find(([name, value]) => pattern.test(name) && typeof value === "string"))
    .find(Boolean);
  if (named) return named[1].slice(0, 300);
  const labelled = ([name, value]) => [el("span.quiet", `${name} `), `${plain(value).slice(0, 100)}\u2003`];
  return filled.slice(0, 6).map(labelled);
}
