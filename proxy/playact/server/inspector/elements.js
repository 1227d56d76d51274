// The pieces that views are made of. Every value reaches the page as a text node, never as markup.

const ROWS_SHOWN = 500;

/** `el("td.mono", {title}, "text", child)`. Names that start with "on" are listeners. Empty children are dropped. */
function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
      else node.setAttribute(name, value);
    }
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const badge = (text, tone = text) => el(`span.badge.${tone}`, text);
const section = (title, ...content) => present(content).length > 0 && [el("h3", title), content];
const empty = (title, text) => el("div.empty", el("h2", title), el("p", text));
const callName = (method, target) => [el("span.method", method), " ", target];
const isNested = (value) => value !== null && typeof value === "object" && !JSON.isRawJSON?.(value);
const plain = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
const json = (value) => indented(JSON.stringify(value, null, 2).split("\n"));

/** Lines that wrap under their own indent. */
function indented(lines) {
  const hanging = (text) => {
    const line = el("span", `${text}\n`);
    line.style.setProperty("--hang", `${text.search(/\S|$/) + 2}ch`);
    return line;
  };
  return el("pre", lines.length > ROWS_SHOWN ? lines.join("\n") : lines.map(hanging));
}

/** Keeps the digits of integers that a JavaScript number cannot hold. */
function parse(text) {
  const exact = (name, value, context) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) && context ? JSON.rawJSON(context.source) : value;
  return /\d{16}/.test(text) ? JSON.parse(text, exact) : JSON.parse(text);
}

/** A value as indented lines, much as rules.yaml has it. */
function outline(value, indent = "") {
  return Object.entries(value).flatMap(([name, member]) => {
    const label = Array.isArray(value) ? `${indent}-` : `${indent}${name}:`;
    if (!isNested(member) || JSON.stringify(member).length < 40) return [`${label} ${plain(member) || '""'}`];
    const lines = outline(member, `${indent}  `);
    return Array.isArray(value) ? [`${label} ${lines[0].trimStart()}`, ...lines.slice(1)] : [label, ...lines];
  });
}

/**
 * A table with one chosen row, and that row's details. A row is `{id, text, cells(), detail()}`.
 * The table is one stop for Tab, and the arrow keys move within it.
 */
function browse(headings, rows, { filter, row: chosenId }, choose) {
  const words = filter.toLowerCase().split(/\s+/);
  const matching = rows.filter((row) => words.every((word) => !word || row.text().toLowerCase().includes(word)));
  if (!matching.length) return { list: empty("Nothing matches", "Change the filter, or clear it with Escape.") };
  const shown = matching.slice(0, ROWS_SHOWN);
  const chosen = shown.find((row) => row.id === chosenId) ?? shown[0];
  const line = (row, at) => {
    const onkeydown = (event) => {
      const next = shown[{ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: shown.length - 1 }[event.key]];
      if (!next) return;
      event.preventDefault();
      choose({ row: next.id }, `row:${next.id}`);
    };
    const onclick = () => choose({ row: row.id }, `row:${row.id}`);
    const current = row === chosen;
    const marks = { "data-key": `row:${row.id}`, "aria-current": current, tabindex: current ? 0 : -1 };
    return el("tr", { ...marks, onclick, onkeydown }, row.cells());
  };
  const head = el("thead", el("tr", headings.map((heading) => el("th", { scope: "col" }, heading))));
  const more = matching.length - shown.length;
  return {
    list: [
      el("table", head, el("tbody", shown.map(line))),
      more > 0 && el("p.quiet", `${counted(more, "more row")}. Use the filter to find one.`),
    ],
    detail: chosen.detail(),
  };
}
