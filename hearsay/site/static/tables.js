// Sizes each table of results to its content, shows where it scrolls, and sorts it by a column.

const SHORT = 18; // characters of a cell that stays on one line
const SUMMARY = /^(total|sum|mean|average|avg|overall)\b/i;
const SIZES = {
  ...{ k: 1e3, K: 1e3, M: 1e6, G: 1e9, T: 1e12 },
  ...{ ns: 1e-9, us: 1e-6, µs: 1e-6, μs: 1e-6, ms: 1e-3, min: 60, h: 3600 },
  ...{ kB: 1e3, KB: 1e3, MB: 1e6, GB: 1e9, TB: 1e12, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 },
};
const FIGURE = /^[\s<>≤≥~≈(\[+$€£]*([-−–]?)[$€£]?(\d+(?:[.,\u00a0\u202f\u2009]\d+)*|[.,]\d+)(?:e([-−+]?\d+))?\s?(\p{L}*)/iu;
const NO_VALUE = /^(?:[-–—?]*|n\/?a)$/i;

const textOf = (cell) => (cell?.dataset.label ?? cell?.textContent ?? "").trim();

// The numbers that a column's cells start with, or NaN. `B` is bytes beside `kB` or `MB`, and otherwise billions.
function numbersOf(texts, lang) {
  const hasComma = (1.5).toLocaleString(lang).includes(",");
  const sizes = { ...SIZES, B: texts.some((text) => /\d\s?[kKMGT]i?B/.test(text)) ? 1 : 1e9 };
  return texts.map((text) => {
    if (/^\d+(:\d\d)+$/.test(text)) return text.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
    const [, sign, digits, power, unit] = FIGURE.exec(text) ?? [];
    if (!digits) return NaN;
    const usesComma = hasComma && !/^(0|\d{4,})?\.|\.(\d\d?|\d{4,})$/.test(digits);
    const plain = usesComma ? digits.replace(/[^\d,]/g, "").replace(",", ".") : digits.replace(/[^\d.]/g, "");
    return Number(`${sign && "-"}${plain}e${power?.replace("−", "-") ?? 0}`) * (Object.hasOwn(sizes, unit) ? sizes[unit] : 1);
  });
}

// Cells with no value go last in either direction.
function sorted(rows, column, direction, lang) {
  const texts = rows.map((row) => textOf(row.cells[column]));
  const numbers = numbersOf(texts, lang);
  const filled = texts.filter((text) => !NO_VALUE.test(text));
  const isNumeric = 2 * numbers.filter(Number.isFinite).length > filled.length;
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const lacks = (at) => (isNumeric ? Number.isNaN(numbers[at]) : NO_VALUE.test(texts[at]));
  const order = (a, b) => (isNumeric ? numbers[a] - numbers[b] : 0) || compare(texts[a], texts[b]);
  return [...rows.keys()].sort((a, b) => lacks(a) - lacks(b) || (lacks(a) ? 0 : direction * order(a, b))).map((at) => rows[at]);
}

function makeSortable(table) {
  const [body] = table.tBodies;
  if (table.tHead?.rows.length !== 1 || table.tBodies.length !== 1 || table.querySelector("[rowspan], [colspan]")) return;
  const rows = [...body.rows];
  let end = rows.length;
  while (end && SUMMARY.test(textOf(rows[end - 1].cells[0]))) end--;
  if (end < 2) return;
  // A blank first cell means the label above it, and has to show that once it has moved.
  rows.forEach(({ cells: [first] }, at) => {
    if (at && first && !first.innerHTML.trim()) first.dataset.label = textOf(rows[at - 1].cells[0]);
  });
  const lang = table.closest("[lang]")?.lang || "en";
  const headers = [...table.tHead.rows[0].cells];
  headers.forEach((header, column) => {
    const ariaLabel = textOf(header) || `${column + 1}`;
    header.append(Object.assign(document.createElement("button"), { type: "button", className: "hs-sort", ariaLabel }));
    header.addEventListener("click", ({ target }) => {
      if (target.closest("a")) return;
      const next = { null: "ascending", ascending: "descending", descending: null }[header.getAttribute("aria-sort")];
      for (const each of headers) each.removeAttribute("aria-sort");
      if (next) header.setAttribute("aria-sort", next);
      const moved = next ? sorted(rows.slice(0, end), column, next === "ascending" ? 1 : -1, lang) : rows.slice(0, end);
      body.append(...moved, ...rows.slice(end));
    });
  });
}

function markEdges(frame) {
  const view = frame.firstElementChild;
  frame.classList.toggle("hs-more-before", Math.abs(view.scrollLeft) > 1);
  frame.classList.toggle("hs-more-after", Math.abs(view.scrollLeft) + view.clientWidth < view.scrollWidth - 1);
  frame.classList.toggle("hs-more-below", view.scrollTop + view.clientHeight < view.scrollHeight - 1);
}

const contents = () => document.querySelector(".md-sidebar--secondary");

// A table that is too wide for the text takes the room of the contents too. If it is still too wide, it scrolls.
function fit(frames) {
  for (const frame of frames) {
    frame.classList.remove("hs-fits");
    frame.style.removeProperty("margin-inline-end");
  }
  const room = contents()?.offsetWidth ?? 0;
  const lacking = frames.map(({ firstElementChild: view }) => view.scrollWidth - view.clientWidth);
  const top = document.querySelector(".md-header, .navbar.fixed-top")?.offsetHeight ?? 0;
  frames.forEach((frame, at) => {
    const taken = lacking[at] > 0 && frame.parentElement.matches("article") ? Math.max(0, room - 24) : 0;
    const view = frame.firstElementChild;
    const fits = lacking[at] <= taken;
    if (taken) frame.style.marginInlineEnd = `${-taken}px`;
    frame.style.setProperty("--hs-top", `${top}px`);
    frame.classList.toggle("hs-fits", fits);
    if (fits) view.removeAttribute("tabindex");
    else view.tabIndex = 0;
  });
  frames.forEach(markEdges);
  clearContents();
}

// The contents step aside while a table lies over them.
function clearContents() {
  const list = contents()?.querySelector("nav")?.getBoundingClientRect();
  if (!list) return;
  const boxes = [...document.querySelectorAll('.hs-table[style*="margin"]')].map((frame) => frame.getBoundingClientRect());
  contents().classList.toggle("hs-covered", boxes.some(({ top, bottom }) => top < list.bottom && bottom > list.top));
}
addEventListener("scroll", clearContents, { passive: true });

let observer;

export function start(root) {
  const frames = [...root.querySelectorAll(".hs-table")];
  for (const frame of frames.filter((each) => !each.classList.contains("hs-started"))) {
    frame.classList.add("hs-started");
    for (const cell of frame.querySelectorAll("td")) cell.classList.add(textOf(cell).length > SHORT ? "hs-long" : "hs-short");
    makeSortable(frame.querySelector("table"));
    frame.firstElementChild.addEventListener("scroll", () => markEdges(frame), { passive: true });
  }
  // The width of a table's parent changes with the window, and when its tab or fold opens.
  const widths = new Map();
  observer?.disconnect();
  observer = new ResizeObserver((changes) => {
    const resized = changes.filter(({ target, contentRect }) => widths.get(target) !== contentRect.width);
    for (const { target, contentRect } of resized) widths.set(target, contentRect.width);
    if (resized.length) requestAnimationFrame(() => fit(frames));
  });
  for (const frame of frames) observer.observe(frame.parentElement);
}
