// The table of a view, and the details of its chosen row. Drawing again changes only what differs.

const ROWS_SHOWN = 1000;

/** Puts parts in order under a parent. A part is `{key, mark, make()}`, and is made anew only if its mark changed. */
function arrange(parent, parts) {
  const old = new Map([...parent.children].map((node) => [node.dataset.key, node]));
  const focused = parent.contains(document.activeElement) && document.activeElement.closest("[data-key]")?.dataset.key;
  const nodes = parts.map(({ key, mark = "", make }) => {
    if (old.get(key)?.mark === mark) return old.get(key);
    const node = Object.assign(make(), { mark });
    node.dataset.key = key;
    return node;
  });
  const staying = new Set(nodes);
  for (const node of old.values()) if (!staying.has(node)) node.remove();
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
  if (focused && !parent.contains(document.activeElement)) byKey(focused)?.focus({ preventScroll: true });
}

const byKey = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
const rowId = (node) => node.dataset.key.slice("row:".length);

function rowsInSight() {
  const frame = $("list").getBoundingClientRect();
  const top = frame.top + $("headings").offsetHeight;
  return [...$("rows").children].filter((node) => {
    const box = node.getBoundingClientRect();
    return box.bottom > top && box.top < frame.bottom;
  });
}

/** The rows that someone may be reading, the chosen one first. A list that nobody has touched has none, and may move. */
function rowsBeingRead(chosen) {
  const selection = getSelection();
  const selecting = !selection.isCollapsed && $("list").contains(selection.anchorNode);
  if (!chosen.row && !selecting && $("list").scrollTop === 0) return [];
  return rowsInSight().sort((a, b) => (rowId(b) === chosen.row) - (rowId(a) === chosen.row));
}

/** Scrolls by as much as `draw` moved the rows. A short list gets room below it for that. */
function holdingStill(nodes, draw) {
  const places = nodes.map((node) => [node.dataset.key, node.getBoundingClientRect().top]);
  draw();
  const [key, top] = places.find(([key]) => byKey(key)) ?? [];
  const list = $("list");
  const wanted = key ? list.scrollTop + byKey(key).getBoundingClientRect().top - top : 0;
  const filled = $("room").getBoundingClientRect().top - list.getBoundingClientRect().top + list.scrollTop;
  $("room").style.height = `${wanted > 0 ? Math.max(0, Math.ceil(wanted + list.clientHeight - filled)) : 0}px`;
  if (key && wanted !== list.scrollTop) list.scrollTop = wanted;
}

/**
 * A view is `{headings, rows, above, instead}`, and a row `{id, age, mark, text(), cells(), detail(), detailMark}`.
 * A list that is too long loses the rows of the greatest age. Gives the id of the row whose details are shown.
 */
function drawList({ headings = [], rows = [], above = [], instead }, chosen) {
  const words = chosen.filter.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = rows.filter((row) => words.every((word) => row.text().toLowerCase().includes(word)));
  const read = rowsBeingRead(chosen);
  const kept = new Set(matching.toSorted((a, b) => a.age - b.age).slice(0, ROWS_SHOWN).map((row) => row.id));
  for (const id of [chosen.row, ...read.map(rowId)]) kept.add(id);
  const shown = matching.filter((row) => kept.has(row.id));
  const current = shown.find((row) => row.id === chosen.row) ?? shown[0];
  const more = matching.length - shown.length;
  if (!current) instead ??= empty("Nothing matches", "Change the filter, or clear it with Escape.");

  holdingStill(read, () => {
    arrange($("types"), above);
    arrange($("headings"), headings.map((name) => ({ key: `th:${name}`, make: () => el("th", { scope: "col" }, name) })));
    arrange($("rows"), shown.map(({ id, mark, cells }) => ({ key: `row:${id}`, mark, make: () => el("tr", cells()) })));
    arrange($("instead"), current ? [] : [instead]);
    $("table").hidden = !current;
    write("more", more > 0 ? `${counted(more, "more row")} not shown. Use the filter to find one.` : "");
  });
  for (const node of $("rows").children) {
    const isCurrent = rowId(node) === current.id;
    if (node.getAttribute("aria-current") === String(isCurrent)) continue;
    node.setAttribute("aria-current", isCurrent);
    node.tabIndex = isCurrent ? 0 : -1;
  }
  const key = `detail:${chosen.session}/${chosen.view}/${current?.id}`;
  const scrolled = $("detail").firstElementChild?.dataset.key === key ? $("detail").scrollTop : 0;
  const make = () => el("div", current.detail());
  arrange($("detail"), current ? [{ key, mark: current.detailMark ?? current.mark, make }] : []);
  if ($("detail").scrollTop !== scrolled) $("detail").scrollTop = scrolled;
  return current?.id ?? "";
}
