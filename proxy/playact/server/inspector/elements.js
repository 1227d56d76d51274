// The pieces that views are made of. Every value reaches the page as a text node, never as markup.

// Past this, a text is one block, which the browser lays out much faster.
const LINES_INDENTED = 1000;

const $ = (id) => document.getElementById(id);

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
const callName = (method, target) => [el("span.method", method), " ", target];
const isNested = (value) => value !== null && typeof value === "object" && !JSON.isRawJSON?.(value);
const plain = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
const json = (value) => indented(JSON.stringify(value, null, 2).split("\n"));

/** Sets an element's text, and leaves it alone, with any selection in it, if it has that text. */
function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** Lines that wrap under their own indent. `marked` are the places of those that stand out. */
function indented(lines, kind = "plain", marked = []) {
  const hanging = (text, at) => {
    const line = el("span", marked.includes(at) ? el("mark", text) : text, "\n");
    line.style.setProperty("--hang", `${text.search(/\S|$/) + 2}ch`);
    return line;
  };
  return el(`pre.${kind}`, lines.length > LINES_INDENTED && !marked.length ? lines.join("\n") : lines.map(hanging));
}

/** What stands in place of a list without rows, with a command to copy if there is one. */
function empty(title, text, command = "") {
  const make = () => {
    const shown = el("pre", command);
    const onclick = async ({ target }) => {
      getSelection().selectAllChildren(shown);
      const copied = await navigator.clipboard?.writeText(command).then(() => true, () => false);
      target.textContent = copied ? "Copied" : "Selected: copy it with the keyboard";
    };
    return el("div.empty", el("h2", title), el("p", text), command && [shown, el("button", { onclick }, "Copy")]);
  };
  return { key: "empty", mark: title + text + command, make };
}

/** Keeps the digits of integers that a JavaScript number cannot hold. */
function parse(text) {
  const exact = (name, value, context) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) && context ? JSON.rawJSON(context.source) : value;
  return /\d{16}/.test(text) ? JSON.parse(text, exact) : JSON.parse(text);
}
