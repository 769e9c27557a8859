// Shows the card of a figure or a term on hover, focus or tap. Without this script, each is a plain link.
(() => {
  if (!HTMLElement.prototype.showPopover) return;
  const MARGIN = 8;
  const TALLEST = 480; // fits a small phone
  let shown = null; // { figure, card }
  let timer = 0;
  let isPointing = false;
  let isResting = false; // the mouse has not moved since a link opened the card, though the page moves under it
  let tapped = null; // the figure under a finger, if its card was closed when the finger came down

  const figureAt = (node) => node?.closest?.("a:is(.hs-figure, .hs-term):not(.hs-card a)");
  const isInside = (node) => shown && node instanceof Node && (shown.figure.contains(node) || shown.card.contains(node));

  function place() {
    const { figure, card } = shown;
    const box = figure.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const centred = box.left + box.width / 2 - card.offsetWidth / 2;
    const wanted = Math.min(TALLEST, card.scrollHeight + 2 * card.clientTop);
    const [roomBelow, roomAbove] = [clientHeight - box.bottom - 2 * MARGIN, box.top - 2 * MARGIN];
    // It keeps its side when a fold opens, and scrolls where it has no room.
    if (!card.querySelector("[open]") || !("isBelow" in shown)) shown.isBelow = wanted <= roomBelow || roomBelow >= roomAbove;
    card.style.maxHeight = `${Math.min(TALLEST, shown.isBelow ? roomBelow : roomAbove)}px`;
    card.style.left = `${Math.max(MARGIN, Math.min(centred, clientWidth - card.offsetWidth - MARGIN))}px`;
    card.style.top = `${shown.isBelow ? box.bottom + MARGIN : box.top - MARGIN - card.offsetHeight}px`;
  }

  function hide() {
    clearTimeout(timer);
    const last = shown;
    shown = null;
    last?.figure.classList.remove("hs-open");
    if (last?.card.matches(":popover-open")) last.card.hidePopover();
  }

  function show(figure) {
    clearTimeout(timer);
    if (shown?.figure === figure) return;
    hide();
    const card = document.getElementById(figure.getAttribute("aria-describedby"));
    if (!card || !figure.isConnected) return;
    shown = { figure, card };
    figure.classList.add("hs-open");
    card.showPopover({ source: figure }); // `source` makes the card's links the next stops for Tab
    place();
  }

  function later(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function onHover(event) {
    if (event.pointerType === "touch" || isResting) return;
    const figure = figureAt(event.target);
    if (isInside(event.target)) clearTimeout(timer);
    else if (figure) later(() => show(figure), 120);
    else if (shown && !isInside(document.activeElement)) later(hide, 250);
    else clearTimeout(timer);
  }

  document.addEventListener("pointerover", onHover);
  document.addEventListener("pointermove", (event) => {
    if (!isResting) return;
    isResting = false;
    if (figureAt(event.target)) onHover(event);
  });

  document.addEventListener("pointerdown", (event) => {
    isPointing = true;
    tapped = event.pointerType === "touch" && !isInside(event.target) ? figureAt(event.target) : null;
    if (!isInside(event.target)) hide();
  });

  document.addEventListener("focusin", (event) => {
    const figure = figureAt(event.target);
    if (figure && !isPointing) show(figure);
    else if (!isInside(event.target)) hide();
  });

  // Captured, so that instant navigation does not follow the link of a first tap.
  document.addEventListener(
    "click",
    (event) => {
      const figure = figureAt(event.target);
      if (figure && (figure === tapped || figure.hash === `#${figure.getAttribute("aria-describedby")}`)) {
        event.preventDefault();
        event.stopPropagation();
        show(figure);
      } else if (event.target.closest?.("a")) hide();
      tapped = null;
    },
    true,
  );

  document.addEventListener("keydown", (event) => {
    isPointing = false;
    if (event.key !== "Escape" || !shown) return;
    if (shown.card.contains(document.activeElement)) shown.figure.focus();
    hide();
  });

  document.addEventListener(
    "toggle",
    ({ target }) => {
      if (!isInside(target) || !target.matches("details")) return;
      place();
      shown.card.scrollTop = target.open ? target.offsetTop - MARGIN : 0;
    },
    true,
  );

  for (const name of ["scroll", "resize"]) addEventListener(name, () => shown && place(), { capture: true, passive: true });

  // A link to a figure or a term opens the tabs and folds that hide it. One to a line opens that line's citations.
  let arrivedAt = null; // kept in view until the reader moves
  function arrive() {
    const id = location.hash.slice(1);
    const target = document.getElementById(new URLSearchParams(`id=${id}`).get("id")); // decodes, and never throws
    target?.closest(".hs-cited")?.querySelector("details")?.setAttribute("open", "");
    arrivedAt = target && id.startsWith("hs-") && !target.matches(".hs-card") ? target : null;
    if (!arrivedAt) return;
    for (let node = target; node; node = node.parentElement) {
      if (node.matches("details")) node.open = true;
      if (!node.matches(".tabbed-block")) continue;
      const tab = node.closest(".tabbed-set").querySelectorAll(":scope > input")[[...node.parentElement.children].indexOf(node)];
      if (tab && !tab.checked) tab.click();
    }
    keepInView();
    isResting = Boolean(figureAt(target));
    if (isResting) show(target);
  }

  function keepInView() {
    arrivedAt?.scrollIntoView({ behavior: "instant", inline: "nearest" });
    if (shown) place();
  }

  for (const name of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(name, () => (arrivedAt = null), { capture: true, passive: true });
  }
  addEventListener("hashchange", arrive);
  const pageSize = new ResizeObserver(keepInView); // changes as diagrams and images above the figure are drawn
  function onPage() {
    pageSize.disconnect();
    pageSize.observe(document.querySelector("article") ?? document.body);
    setTimeout(arrive); // after the theme has set up its tabs
  }
  if (window.document$ && location.protocol !== "file:") window.document$.subscribe(onPage);
  else addEventListener("DOMContentLoaded", onPage);

  // For browsers in which print.css cannot open a fold.
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll("details:not([open], .hs-card *)")];
    for (const fold of closed) fold.open = true;
    addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
  });
})();
