// What calculators and explorers share: their outputs, their state in the URL, reset, and defaults in print.

import { formatValue } from "./numbers.js";
import { Failure } from "./program.js";

const panels = new WeakMap();
const SAVE_DELAY = 150; // browsers limit how often a page may rewrite its URL

export function unstarted(root, name) {
  return [...root.querySelectorAll(`[data-hearsay="${name}"]`)].filter((element) => !panels.has(element));
}

export class Panel {
  constructor(element) {
    this.element = element;
    Object.assign(this, JSON.parse(element.dataset.program));
    this.slots = [...element.querySelectorAll("[data-slot]")].map((slot) => [slot, ...JSON.parse(slot.dataset.slot)]);
    panels.set(element, this);
  }

  start(controls, draw) {
    Object.assign(this, { controls, draw });
    const query = new URLSearchParams(location.search);
    this.restore(controls.map((control) => query.get(this.parameter(control))));
    for (const input of this.element.querySelectorAll("[disabled]")) input.disabled = false;
    this.element.querySelector("[data-reset]").addEventListener("click", () => {
      this.restore([]);
      this.save();
    });
  }

  parameter(control) {
    return `${this.element.id}.${control.key}`;
  }

  restore(states) {
    this.controls.forEach((control, position) => (control.state = states[position] ?? null));
    this.draw();
  }

  changed = () => {
    this.draw();
    clearTimeout(this.saving);
    this.saving = setTimeout(() => this.save(), SAVE_DELAY);
  };

  save() {
    if (!this.element.isConnected || this.beforePrint) return;
    const url = new URL(location.href);
    for (const control of this.controls) {
      if (control.state === null) url.searchParams.delete(this.parameter(control));
      else url.searchParams.set(this.parameter(control), control.state);
    }
    history.replaceState(history.state, "", url);
  }

  // Fills the slots, and returns the reasons why some are empty.
  show(values) {
    const reasons = new Set();
    for (const [slot, places, format] of this.slots) {
      const value = Array.isArray(places) ? places.map((place) => values[place]) : values[places];
      const failure = [value].flat().find((item) => item instanceof Failure);
      if (failure) reasons.add(failure.reason);
      const text = failure ? "—" : formatValue(value, format, this.marks);
      if (slot.textContent !== text) slot.textContent = text;
    }
    return [...reasons];
  }

  print(isPrinting) {
    if (isPrinting === Boolean(this.beforePrint)) return;
    const states = this.beforePrint ?? [];
    this.beforePrint = isPrinting ? this.controls.map((control) => control.state) : null;
    this.restore(states);
    this.save();
  }
}

function print(isPrinting) {
  for (const element of document.querySelectorAll(".hs-try")) panels.get(element)?.print(isPrinting);
}

addEventListener("beforeprint", () => print(true));
addEventListener("afterprint", () => print(false));
matchMedia("print").addEventListener("change", (event) => print(event.matches));
