// One call, whole. `call` is its line of the journal, and `whole` the rest once that has been read.

const SOURCES = {
  rules: "Computed by rules that passed the gate.",
  recording: "Answered as recorded.",
  approximate: "A best guess.",
  refused: "Not the application's answer. Nothing was changed.",
  fault: "A fault set on this session answered.",
};

const targetOf = (call) => (call.query ? `${call.path}?${call.query}` : call.path);

function callDetail(call, whole, types) {
  const doubt = { ...call, field: call.unexplained.join(", "), record: call.hint };
  const { request, response, changes, rule, nearest, trouble } = whole ?? {};
  const lost = "The journal no longer holds this call's headers, bodies and changes.";
  // Lines that only introduce others say nothing by themselves.
  const verdicts = (rule?.fired ?? []).map((at) => rule.explanation[at].trim()).filter((line) => !line.endsWith(":"));
  return [
    el("h2", callName(call.method, targetOf(call))),
    el("p", el("b.mono", statusOf(call)), " ", badge(call.source), " ", SOURCES[call.source]),
    section("Why", call.reason && call.source !== "fault" && finding(doubt)),
    whole && !request && el("p.quiet", trouble ?? lost),
    section("Nearest recorded call", nearest && miss(nearest)),
    section("Decided by", verdicts.length > 0 && indented(verdicts, "words")),
    section("Changes", changes && ownChanges(changes, types)),
    section("Request", request && message(request)),
    section("Response", response && (call.status ? message(response) : el("p", "The connection was closed."))),
    section("Rule", rule && [el("p.mono", call.route), indented(rule.explanation, "words", rule.fired)]),
  ];
}

function message({ headers, body, encoding, truncated }) {
  const lines = Object.entries(headers).flatMap(([name, values]) => values.split("\n").map((v) => `${name}: ${v}`));
  const text = () => indented(laidOut(body).split("\n"), "body");
  return [
    el("details", { open: "" }, el("summary", counted(lines.length, "header")), lines.length > 0 && indented(lines)),
    encoding ? el("p.quiet", `${counted(atob(body).length, "byte")} that are not text.`) : body ? text() : el("p.quiet", "No body."),
    truncated && el("p.quiet", "Only the start of this body is kept."),
  ];
}

/** Indents JSON by its tokens, so that numbers, escapes and repeated names stay as they were sent. */
function laidOut(body) {
  try {
    JSON.parse(body);
  } catch {
    return body;
  }
  let depth = 0;
  const line = (step) => `\n${"  ".repeat((depth += step))}`;
  return body.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token === "{" || token === "[") return token + line(1);
    if (token === "}" || token === "]") return line(-1) + token;
    return token === "," ? token + line(0) : token === ":" ? ": " : token.trim();
  });
}

function ownChanges(changes, types) {
  const told = eachChange(changes, types).map(({ what, type, key, item, entity }) => {
    const title = [badge(what), ` ${type} ${shortened(key)} `, el("span.quiet", summary(entity, types[type].key))];
    if (what === "changed") return el("div.finding", el("p", title), difference(item, changedFields(item)));
    return el("details.finding", el("summary", title), json(entity));
  });
  return told.length ? told : el("p.quiet", "This call changed nothing.");
}

function miss({ call, differences }) {
  const side = (label, value) => el("div", el("span.quiet", label.padEnd(9)), value === undefined ? el("i", "none") : value);
  const line = ({ place, sent, recorded }) => {
    const [one, other] = [sent, recorded].map((value) => (/^(method|path)$/.test(place) ? value : JSON.stringify(value)));
    return el("li.mono", el("b", place), side("sent", contrasted(one, other)), side("recorded", contrasted(other, one)));
  };
  const same = "This call has nothing that the recorded one lacks. The doubt is about the entities that it touches.";
  return el("div.finding", el("p.mono", call), differences.length ? el("ul.miss", differences.map(line)) : el("p.quiet", same));
}

/** A text with the stretch marked in which it differs from another. */
function contrasted(text, other = "") {
  if (text === undefined) return text;
  const [own, rival] = [[...text.slice(0, 500)], [...other.slice(0, 500)]];
  let [start, end] = [0, 0];
  const shorter = Math.min(own.length, rival.length);
  while (start < shorter && own[start] === rival[start]) start++;
  while (end < shorter - start && own.at(-1 - end) === rival.at(-1 - end)) end++;
  const part = (from, to) => own.slice(from, to).join("");
  const middle = part(start, own.length - end);
  return [part(0, start), middle && el("mark", middle), part(own.length - end), text.length > 500 && "…"];
}
