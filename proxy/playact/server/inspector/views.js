// The four views. Each takes what was read and what the user chose, and gives `{list, detail}`.

const SOURCES = {
  rules: "Computed by rules that passed the gate.",
  recording: "Answered as recorded.",
  approximate: "A best guess.",
  refused: "The recordings do not settle this call. Nothing was changed.",
  fault: "A fault set on this session answered.",
};
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });

function callsView({ journal, routes }, chosen, choose) {
  if (!journal.length) return { list: empty("No calls yet", `Calls to ${location.origin} show here as they come.`) };
  const rows = journal.toReversed().map((call) => {
    const target = call.query ? `${call.path}?${call.query}` : call.path;
    const status = call.status || "dropped";
    return {
      id: String(call.id),
      text: () => [call.method, target, status, call.source, call.reason].join(" "),
      cells: () => [
        el("td.mono.quiet", TIME.format(new Date(call.time))),
        el("td.mono.wide", { title: target }, callName(call.method, target)),
        el(call.status >= 400 ? "td.mono.refused" : "td.mono", status),
        el("td", badge(call.source)),
      ],
      detail: () => {
        const route = routes.find((candidate) => candidate.route === call.route);
        const doubt = { ...call, field: call.unexplained.join(", "), record: call.hint };
        return [
          el("h2", callName(call.method, target)),
          el("p", badge(call.source), " ", SOURCES[call.source]),
          section("Why", call.reason && call.source !== "fault" && finding(doubt)),
          route && [section("Route", route.path !== call.path && el("p.mono", route.route)), ruleOf(route)],
        ];
      },
    };
  });
  return browse(["Time", "Call", "Status", "Source"], rows, chosen, choose);
}

function changesView({ changes, types }, chosen, choose) {
  const rows = Object.entries(changes).flatMap(([what, byType]) =>
    Object.entries(byType).flatMap(([type, items]) =>
      items.map((item) => {
        const entity = what === "changed" ? item.after : item;
        const key = plain(what === "changed" ? item.key : entity[types[type].key]);
        const fields = what === "changed" ? changedFields(item) : [];
        return {
          id: `${what}:${type}:${key}`,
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
      }),
    ),
  );
  if (!rows.length) return { list: empty("No changes", "This session is as it started.") };
  return browse(["Change", "Type", "Key", "Entity"], rows, chosen, choose);
}

function entitiesView({ entities, types }, chosen, choose) {
  const names = Object.keys(entities);
  if (!names.length) return { list: empty("No entities", "This session holds none.") };
  const largest = names.reduce((a, b) => (entities[b].length > entities[a].length ? b : a));
  const type = names.includes(chosen.type) ? chosen.type : largest;
  const button = (name) => {
    const onclick = () => choose({ type: name, row: "" });
    const marks = { "data-key": `type:${name}`, "aria-pressed": name === type, onclick };
    return el("button", marks, name, " ", el("span.quiet", entities[name].length));
  };
  const rows = entities[type].map((entity) => {
    const key = plain(entity[types[type].key]);
    return {
      id: key,
      text: () => JSON.stringify(entity),
      cells: () => [el("td.mono", shortened(key)), el("td.wide", summary(entity, types[type].key))],
      detail: () => [el("h2", `${type} ${key}`), section("Stored fields", json(entity))],
    };
  });
  const { list, detail } = rows.length
    ? browse([types[type].key, "Entity"], rows, chosen, choose)
    : { list: empty("None of this type", `This session holds no ${type}.`) };
  return { list: [el("div.types", { role: "group", "aria-label": "Entity types" }, names.map(button)), list], detail };
}

function routesView({ routes }, chosen, choose) {
  const rows = routes.toSorted((a, b) => Boolean(b.withheld) - Boolean(a.withheld)).map((route) => {
    const does = route.action === "recorded" ? "as recorded" : `${route.action} ${route.entity}`;
    return {
      id: route.route,
      text: () => [route.route, route.verdict, does, route.withheld?.reason].join(" "),
      cells: () => [
        el("td", badge(route.verdict)),
        el("td.mono.wide", { title: route.route }, callName(route.method, route.path)),
        el("td.quiet", route.withheld?.reason ?? does),
      ],
      detail: () => [
        el("h2", callName(route.method, route.path)),
        el("p", badge(route.verdict), " ", does),
        section("Why", route.withheld && finding(route.withheld)),
        section("Still refused", route.gaps.map(finding)),
        ruleOf(route),
      ],
    };
  });
  if (!rows.length) return { list: empty("No routes", "This rule set has none.") };
  return browse(["Verdict", "Route", "Notes"], rows, chosen, choose);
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

function ruleOf(route) {
  const { find, when, checks, effects, let: bound, answer, otherwise, accepts } = route.rule;
  const rule = Object.entries({ find, when, effects, let: bound, answer, checks, accepts, otherwise });
  const lines = outline(Object.fromEntries(rule.filter(([, part]) => part)));
  return [
    section("Rule", lines.length > 0 && indented(lines)),
    section("Learned from", callList(route.evidence)),
  ];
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
