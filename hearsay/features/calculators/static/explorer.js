// The cost explorer. Its readouts are traced steps; only the search for the best point is done here.

import { annotate, NumberControl, REFUSED } from "./controls.js";
import { formatThreshold, parseStored, parseTyped } from "./numbers.js";
import { Panel, unstarted } from "./panel.js";
import { run } from "./program.js";
import { Finger } from "./touch.js";

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// The first corner of the hull that costs least.
function bestPoint({ hull, falseAlarms, misses }, faWeight, missWeight) {
  const [perFalseAlarm, perMiss] = [faWeight / falseAlarms[0], missWeight / misses.at(-1)];
  const costs = hull.map((point) => perFalseAlarm * falseAlarms[point] + perMiss * misses[point]);
  const least = Math.min(...costs);
  return hull[costs.findIndex((cost) => cost <= least * (1 + 1e-12))];
}

function readSample(element) {
  const sample = JSON.parse(element.dataset.sample);
  for (const name of ["falseAlarms", "misses", "hull"]) sample[name] = sample[name].split(" ").map(Number);
  sample.thresholds = sample.thresholds.split(" ");
  return sample;
}

// From 0 to 1 along the score axis, and beyond for a score outside it.
function positionOf({ axis: [low, high], isLogOdds }, score) {
  const probability = clamp(score, 0, 1);
  return ((isLogOdds ? Math.log(probability / (1 - probability)) : score) - low) / (high - low);
}

// `point` is one of the sample's, null while the threshold follows the optimum, or REFUSED.
class ThresholdControl {
  key = "threshold";
  point = null;
  shown = 0;

  constructor(element, sample, panel) {
    Object.assign(this, { sample, panel });
    this.scores = sample.thresholds.map(Number);
    this.positions = this.scores.map((score) => positionOf(sample, score));
    this.box = element.querySelector("[data-threshold]");
    this.element = this.box.closest(".hs-try-control");
    this.handle = element.querySelector("[role=slider]");
    this.handle.removeAttribute("aria-disabled");
    this.handle.tabIndex = 0;
    this.handle.addEventListener("keydown", (event) => this.onKey(event));
    this.watchPointer(element.querySelector(".hs-explorer-field"));
    element.querySelector("[data-optimum]").addEventListener("click", () => this.move(null));
    this.box.addEventListener("input", () => {
      this.isTyping = true;
      this.take(parseTyped(this.box.value, panel.marks));
      panel.changed();
    });
    this.box.addEventListener("change", () => {
      this.isTyping = false;
      panel.changed();
    });
  }

  get state() {
    if (this.point === REFUSED) return this.box.value;
    return this.point === null ? null : this.sample.thresholds[this.point];
  }

  set state(text) {
    if (text === null) return this.place(null);
    this.isTyping = false;
    this.box.value = text;
    this.take(parseStored(text));
  }

  // A score that the reader gave. The note says why it is refused, or where it has snapped.
  take(score) {
    const { panel } = this;
    this.point = Number.isNaN(score) ? REFUSED : this.pointAt(score);
    if (this.point === REFUSED) return annotate(this.element, panel.say("number", this.box.defaultValue), true);
    const snap = panel.say("snap", formatThreshold(String(score), panel.marks), this.written(this.point));
    annotate(this.element, score === this.scores[this.point] ? "" : snap, false);
  }

  written(point) {
    return formatThreshold(this.sample.thresholds[point], this.panel.marks);
  }

  // The first point at or past a score. Where the sample has every point, its counts are that score's own.
  pointAt(score, among = this.scores) {
    const found = among.findIndex((threshold) => threshold * this.sample.sign >= score * this.sample.sign);
    return found < 0 ? this.scores.length - 1 : found;
  }

  place(point) {
    this.point = point;
    this.isTyping = false;
    annotate(this.element, "", false);
  }

  move(point) {
    this.place(point);
    this.panel.changed();
  }

  show(point) {
    if (point === REFUSED) {
      if (this.point !== REFUSED) this.box.value = "";
      return;
    }
    this.shown = point;
    if (!this.isTyping) this.box.value = this.written(point);
    this.handle.setAttribute("aria-valuenow", this.sample.sign > 0 ? point : this.scores.length - 1 - point);
  }

  onKey(event) {
    const count = this.scores.length;
    const stride = Math.ceil(count / 25);
    const step = event.shiftKey ? stride : 1;
    const moves = { ArrowRight: step, ArrowUp: step, ArrowLeft: -step, ArrowDown: -step };
    const move = { ...moves, PageUp: stride, PageDown: -stride, End: count, Home: -count }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.move(clamp(this.shown + move * this.sample.sign, 0, count - 1));
  }

  watchPointer(field) {
    const finger = new Finger(field);
    const follow = (event) => {
      if (finger.mayScroll) return;
      const { left, width } = field.getBoundingClientRect();
      const share = (event.clientX - left) / width;
      this.move(this.pointAt(share < 0 ? -Infinity : share > 1 ? Infinity : share, this.positions));
    };
    field.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      event.preventDefault();
      field.setPointerCapture(event.pointerId);
      this.handle.focus({ preventScroll: true, focusVisible: false });
      follow(event);
    });
    for (const type of ["pointermove", "pointerup"]) {
      field.addEventListener(type, (event) => field.hasPointerCapture(event.pointerId) && follow(event));
    }
  }
}

function startExplorer(element) {
  const [panel, sample] = [new Panel(element), readSample(element)];
  const threshold = new ThresholdControl(element, sample, panel);
  const fields = [...element.querySelectorAll("[data-control]")].map((control) => new NumberControl(control, panel));
  const named = [...element.querySelectorAll("[data-cost]")];
  named.forEach((radio, position) =>
    radio.addEventListener("change", () => {
      fields.forEach((field, which) => field.set(sample.costs[position][which]));
      panel.changed();
    }),
  );
  const plots = element.querySelector(".hs-explorer-plots");
  const det = element.querySelector("polyline");
  const side = det.ownerSVGElement.viewBox.baseVal.width;
  const place = (name, share) => plots.style.setProperty(`--hs-${name}`, clamp(share, 0, 1));
  const mark = (prefix, point) => {
    plots.toggleAttribute(`data-no-${prefix}point`, point === REFUSED);
    if (point === REFUSED) return;
    place(`${prefix}at`, threshold.positions[point]);
    for (const axis of "xy") place(prefix + axis, det.points.getItem(point)[axis] / side);
  };

  panel.start([...fields, threshold], () => {
    const cost = fields.map((field) => field.value);
    const counts = (point) => (point === REFUSED ? [point, point] : [sample.falseAlarms[point], sample.misses[point]]);
    const weights = run(panel.steps, [...cost, ...counts(0), ...counts(0)]);
    const [faWeight, missWeight] = [weights[sample.places.fa_weight], weights[sample.places.miss_weight]];
    const best = cost.includes(REFUSED) ? REFUSED : bestPoint(sample, faWeight, missWeight);
    const point = threshold.point ?? best;
    panel.show(run(panel.steps, [...cost, ...counts(point), ...counts(best)]));
    threshold.show(point);
    const classes = [...element.querySelectorAll(".hs-explorer-class")].map((line) => line.textContent);
    threshold.handle.setAttribute("aria-valuetext", [threshold.box.value, ...classes].join("; "));
    mark("", point);
    mark("best-", best);
    if (best !== REFUSED) place("bayes", positionOf(sample, weights[sample.places.bayes]));
    const fits = named.filter((_, position) => sample.costs[position].every((value, which) => value === cost[which]));
    if (!fits.some((radio) => radio.checked)) for (const radio of named) radio.checked = radio === fits[0];
  });
}

export function start(root) {
  unstarted(root, "explorer").forEach(startExplorer);
}
