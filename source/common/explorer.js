// The threshold explorer, as the element <threshold-explorer data-setup="JSON from explorer.py">.
// The browser starts a custom element wherever and whenever it appears, so outputs need no ids,
// and its shadow root keeps the page's styles and ours apart.
(() => {
  "use strict";
  if (customElements.get("threshold-explorer")) return;

  // ---- Counting ----

  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const range = (length) => Array.from({ length }, (_, index) => index);

  // Each gives NaN for 0 / 0.
  const accuracy = ({ tp, fp, fn, tn }) => (tp + tn) / (tp + fp + fn + tn);
  const precision = ({ tp, fp }) => tp / (tp + fp);
  const recall = ({ tp, fn }) => tp / (tp + fn);
  const specificity = ({ fp, tn }) => tn / (tn + fp);
  const fpr = ({ fp, tn }) => fp / (fp + tn);
  const f1 = ({ tp, fp, fn }) => (2 * tp) / (2 * tp + fp + fn);

  const METRICS = {
    Accuracy: accuracy, Precision: precision, "Recall (TPR)": recall,
    Specificity: specificity, FPR: fpr, F1: f1,
  };
  const CURVES = {
    roc: { title: "ROC curve", x: "FPR", y: "TPR", point: (c) => [fpr(c), recall(c)] },
    pr: { title: "PR curve", x: "Recall", y: "Precision", point: (c) => [recall(c), precision(c)] },
  };
  // In scikit-learn's order, which puts each cell where its samples lie in the distributions.
  const CLASSES = { negative: ["tn", "fp"], positive: ["fn", "tp"] };

  /** The number with the fewest digits in [low, high), so that what is shown is what is used. */
  function shortestBetween(low, high) {
    const rounded = range(17).map((digits) => Number((low / 2 + high / 2).toPrecision(digits + 1)));
    return rounded.find((value) => low <= value && value < high) ?? low;
  }

  /** The distinct scores, ascending. Cut k calls the k lowest negative and the rest positive. */
  class Ranking {
    constructor({ scores, negatives, positives }) {
      const total = (counts) => counts.reduce((sum, count) => sum + count);
      this.scores = scores;
      this.counts = [{ tn: 0, fp: total(negatives), fn: 0, tp: total(positives) }];
      for (const k of range(scores.length)) {
        const [{ tn, fp, fn, tp }, n, p] = [this.counts[k], negatives[k], positives[k]];
        this.counts.push({ tn: tn + n, fp: fp - n, fn: fn + p, tp: tp - p });
      }
    }

    cutAt(threshold) {
      let [low, high] = [0, this.scores.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.scores[middle] > threshold) high = middle;
        else low = middle + 1;
      }
      return low;
    }

    thresholdAt(cut) {
      const [first, last] = [this.scores[0], this.scores.at(-1)];
      const margin = Math.max(-first, last) / 50 || 0.02;
      const k = clamp(cut, 0, this.scores.length);
      return shortestBetween(this.scores[k - 1] ?? first - margin, this.scores[k] ?? last + margin);
    }
  }

  // ---- Axes ----
  // An axis has evenly spaced stops, from 0 (all positive) to `last` (none). `at` and `stopOf`
  // convert between stops and thresholds, bars run between `edges`, and a tick is [stop, label].

  /** Stops at round thresholds; null if floating point cannot lay a grid over these scores. */
  function scoreAxis({ scores }) {
    const [low, high] = [scores[0], scores.at(-1)];
    const span = high - low || Math.abs(high) || 1;
    const power = 10 ** Math.floor(Math.log10(span / 6));
    const tick = power * [1, 2, 5, 10].find((factor) => span <= 6 * factor * power);
    if (!(tick > 1e-300 && span < 1e300 && tick > Math.max(-low, high) * 1e-9)) return null;

    const [stopsPerBar, stopsPerTick] = [4, 40];
    const firstTick = Math.floor(low / tick);
    const tickCount = Math.max(Math.ceil(high / tick) - firstTick, 1) + 1;
    // A spare bar at each end, so that the threshold can pass a score that sits on an end tick.
    const first = firstTick * stopsPerTick - stopsPerBar;
    const last = (tickCount - 1) * stopsPerTick + 2 * stopsPerBar;
    const step = tick / stopsPerTick;
    const at = (stop) => Number(((first + stop) * step).toPrecision(14));
    const tickStops = range(tickCount).map((index) => stopsPerBar + index * stopsPerTick);
    return {
      last, at,
      stopOf: (threshold) => clamp(threshold / step - first, 0, last),
      edges: range(last / stopsPerBar + 1).map((index) => index * stopsPerBar),
      ticks: tickStops.map((stop) => [stop, String(at(stop))]),
      note: "Score",
    };
  }

  /** A stop between every two neighbouring scores, which pulls apart scores that pile up. */
  function rankAxis(ranking) {
    const last = ranking.scores.length;
    const bars = Math.min(last, 50);
    const ticks = last <= 8 ? last : 5;
    const label = (score) => {
      if (score && Math.abs(score) < 1e-3) return score.toExponential(0);
      if (score < 1 && score > 0.999) return `1 &minus; ${(1 - score).toExponential(0)}`;
      return Number(score.toPrecision(3));
    };
    return {
      last,
      at: (stop) => ranking.thresholdAt(stop),
      stopOf: (threshold) => ranking.cutAt(threshold),
      edges: range(bars + 1).map((index) => Math.round((index * last) / bars)),
      ticks: range(ticks)
        .map((index) => Math.floor(((index + 0.5) * last) / ticks))
        .map((rank) => [rank + 0.5, label(ranking.scores[rank])]),
      note: "Distinct scores in order, evenly spaced",
    };
  }

  // ---- Typed numbers ----

  /** A number as people type or paste it, or NaN. A comma is a decimal point, except in 1,000. */
  function readNumber(typed) {
    const text = typed
      .replace(/\p{Cf}/gu, "") // direction marks come along unseen from Hebrew text
      .replace(/[\p{Pd}−]/gu, "-")
      .replaceAll("ץ", ".") // what the full stop and comma keys give under a Hebrew layout
      .replaceAll("ת", ",")
      .trim();
    const [, above, below] = text.match(/^([^/]+)\/([^/]+)$/) ?? [];
    if (below) return readNumber(below) ? readNumber(above) / readNumber(below) : NaN;
    if (/^[+-]?((np\.)?inf|infinity|∞)$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
    const isGrouped = /^[+-]?[1-9]\d{0,2}([,\s]\d{3})+(\.\d*)?$/.test(text);
    const plain = isGrouped ? text.replace(/[,\s]/g, "") : text.replace(",", ".");
    return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  }

  function readThreshold(typed) {
    if (!typed.includes("%")) return readNumber(typed);
    // Rounded, because 0.7 / 100 falls just short of 0.007.
    return Number((readNumber(typed.replace("%", "")) / 100).toPrecision(15));
  }

  function readPrice(typed) {
    const price = readNumber(typed);
    return price >= 0 && price < Infinity ? Math.abs(price) : NaN; // -0 would show its sign
  }

  // ---- Markup ----

  const each = (table, render) => Object.entries(table).map((entry) => render(...entry)).join("");
  const percent = (share) => `${100 * share}%`;
  const amount = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 12 });
  const fill = (cell) => (cell.startsWith("t") ? "right" : "wrong");
  const cellName = (cell) => `<i class="key ${fill(cell)}"></i>${cell.toUpperCase()}`;
  const sides = (below, above) => `<div class="sides"><div>${below}</div><div>${above}</div></div>`;

  const laneMarkup = (name, cells, size) => `
    <div class="lane ${name}">
      <div class="name"><b>Truly ${name}</b><br><small>n = ${amount(size)}</small></div>
      ${sides(...cells.map((cell) => `<span>${cellName(cell)}</span>`))}
      <div class="bars"></div>
    </div>`;

  const rowMarkup = (name, cells) => `
    <tr class="${name}">
      <th scope="row"><small>Truly ${name}</small></th>
      ${cells.map((cell) => `<td>${cellName(cell)}<b data-count="${cell}"></b></td>`).join("")}
    </tr>`;

  const metricMarkup = (name) => `<div><dt>${name}</dt><dd data-metric="${name}"></dd></div>`;

  function curveMarkup(name, { title, x, y, point }, counts) {
    const points = counts.map(point).reverse();
    const prevalence = precision(counts[0]);
    // Precision holds over the recall that its threshold adds: a slanted line would flatter it.
    const steps = () => points.slice(1).map(([across, up]) => `V${up}H${across}`).join("");
    const [line, chance] = name === "pr"
      ? [`M0,${points[1][1]}${steps()}`, `M0,${prevalence}H1`]
      : [`M${points.join("L")}`, "M0,0L1,1"];
    const scale = (label) => `<span>0</span><span>${label}</span><span>1</span>`;
    return `
      <figure>
        <figcaption>${title} <small>dashed: chance</small></figcaption>
        <div class="curve" aria-hidden="true">
          <small class="y">${scale(y)}</small>
          <div class="plot ${name}">
            <svg viewBox="0 -1 1 1"><g transform="scale(1 -1)">
              <path class="area" d="${line}V0H0Z"/><path class="chance" d="${chance}"/>
              <path class="line" d="${line}"/>
            </g></svg>
            <div class="dot"></div><small class="gap">${y} is undefined</small>
          </div>
          <small class="x">${scale(x)}</small>
        </div>
      </figure>`;
  }

  /** Empty until needed: screen readers announce a change in an alert that is already there. */
  const complaintMarkup = (id) => `<p class="complaint" id="${id}" role="alert" dir="auto"></p>`;

  function billMarkup(words, costs) {
    const price = (label, index) => `
      <label>${label}
        <input data-price="${index}" value="${amount(costs[index])}" dir="ltr" inputmode="decimal"
          aria-describedby="bad-price" autocomplete="off" spellcheck="false">
      </label>`;
    return `
      <div class="bill">
        <div class="prices" dir="auto">${[words.falseAlarm, words.miss].map(price).join("")}</div>
        ${complaintMarkup("bad-price")}
        <p class="cost" lang="en"></p>
      </div>`;
  }

  function explorerMarkup({ language, words, costs, style }, { counts }) {
    const size = ([below, above]) => counts[0][below] + counts[0][above];
    const named = (word) => `lang="${language}" aria-label="${word}"`;
    return `
      <style>${style}</style>
      <div class="explorer" dir="ltr" role="group" ${named(words.description)}>
        <p dir="auto">${words.instruction}</p>
        <div>
          <div class="tools" lang="en">
            <div>
              <b>Positive if score &gt;</b>
              <input ${named(words.threshold)} aria-describedby="bad-threshold"
                autocomplete="off" spellcheck="false">
              <button type="button" data-step="-1" ${named(words.lower)}>&minus;</button>
              <button type="button" data-step="1" ${named(words.raise)}>+</button>
            </div>
            <div>
              Spread by
              <button type="button" data-axis="score">Score</button>
              <button type="button" data-axis="rank">Rank</button>
            </div>
          </div>
          ${complaintMarkup("bad-threshold")}
        </div>
        <div class="chart" lang="en">
          <div class="slider" role="slider" tabindex="0" ${named(words.threshold)}>
            <div class="cut"></div>
            ${sides("<small>predicted negative</small>", "<small>predicted positive</small>")}
            ${each(CLASSES, (name, cells) => laneMarkup(name, cells, size(cells)))}
            <div class="handle"></div>
          </div>
          <div class="ticks" aria-hidden="true"></div>
          <small class="note"></small>
        </div>
        ${costs ? billMarkup(words, costs) : ""}
        <div class="panels" lang="en">
          <figure>
            <figcaption>Confusion matrix</figcaption>
            <table>
              <thead><tr>
                <td></td>
                ${each(CLASSES, (name) => `<th scope="col"><small>Predicted ${name}</small></th>`)}
              </tr></thead>
              <tbody>${each(CLASSES, rowMarkup)}</tbody>
            </table>
          </figure>
          <figure>
            <figcaption>Metrics</figcaption>
            <dl>${each(METRICS, metricMarkup)}</dl>
          </figure>
          ${each(CURVES, (name, curve) => curveMarkup(name, curve, counts))}
        </div>
      </div>`;
  }

  /** One class's histogram. A bar that the threshold splits is shared out by its counts. */
  function barsMarkup({ edges, last, at }, ranking, [below, above], cut) {
    const passed = edges.map((stop) => ranking.counts[ranking.cutAt(at(stop))][below]);
    const sizes = passed.slice(1).map((count, index) => count - passed[index]);
    const tallest = Math.max(...sizes);
    const part = (cell, count) =>
      count ? `<i class="${fill(cell)}" style="flex:${count}"></i>` : "";
    return sizes.map((size, index) => {
      const under = clamp(ranking.counts[cut][below] - passed[index], 0, size);
      const [left, right] = [edges[index] / last, edges[index + 1] / last];
      // The least height keeps a lone sample in sight beside a pile of thousands.
      const height = `max(3px,${percent(size / tallest)})`;
      const place = `left:${percent(left)};width:${percent(right - left)};height:${height}`;
      const parts = part(below, under) + part(above, size - under);
      return `<div class="bar" style="${place}">${parts}</div>`;
    }).join("");
  }

  // ---- The element ----

  class ThresholdExplorer extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return; // notebooks detach and reattach cells as they scroll
      const setup = JSON.parse(this.dataset.setup);
      this.words = setup.words;
      this.costs = setup.costs;
      this.threshold = Number(setup.threshold);
      this.ranking = new Ranking(setup);
      this.axes = { score: scoreAxis(this.ranking), rank: rankAxis(this.ranking) };
      this.attachShadow({ mode: "open" }).innerHTML = explorerMarkup(setup, this.ranking);
      this.slider = this.find(".slider");
      this.field = this.find("input");
      this.listen();
      this.useAxis(this.axes.score ?? this.axes.rank);
    }

    find(selector) { return this.shadowRoot.querySelector(selector); }
    findAll(selector) { return this.shadowRoot.querySelectorAll(selector); }
    get cut() { return this.ranking.cutAt(this.threshold); }

    moveTo(threshold) {
      this.threshold = threshold;
      this.drawDistributions();
      this.drawPanels(this.ranking.counts[this.cut]);
    }

    moveToStop(stop) { this.moveTo(this.axis.at(clamp(Math.round(stop), 0, this.axis.last))); }
    moveToCut(cut) { this.moveTo(this.ranking.thresholdAt(cut)); }

    useAxis(axis) {
      this.axis = axis;
      for (const button of this.findAll("[data-axis]")) {
        button.disabled = !this.axes[button.dataset.axis];
        button.setAttribute("aria-pressed", this.axes[button.dataset.axis] === axis);
      }
      const ticks = this.find(".ticks");
      ticks.innerHTML = axis.ticks
        .map(([stop, label]) => `<span style="left:${percent(stop / axis.last)}">${label}</span>`)
        .join("");
      ticks.classList.toggle("crowded", ticks.textContent.length > 30);
      this.find(".note").textContent = `${axis.note}. Each class is scaled to its tallest bar.`;
      this.slider.setAttribute("aria-valuemax", axis.last);
      this.moveTo(this.threshold);
    }

    drawDistributions() {
      const { axis, ranking, cut, threshold, slider, field } = this;
      const stop = axis.stopOf(threshold);
      const counts = each(ranking.counts[cut], (cell, n) => `, ${cell.toUpperCase()} ${n}`);
      slider.style.setProperty("--at", percent(stop / axis.last));
      slider.setAttribute("aria-valuenow", Math.round(stop));
      slider.setAttribute("aria-valuetext", threshold + counts);
      field.value = threshold;
      this.markField(field, true);
      field.style.width = `${Math.max(field.value.length + 3, 10)}ch`;
      for (const [name, cells] of Object.entries(CLASSES)) {
        this.find(`.${name} .bars`).innerHTML = barsMarkup(axis, ranking, cells, cut);
      }
    }

    drawPanels(counts) {
      const write = (node, text, share) => {
        node.textContent = text;
        node.parentNode.style.setProperty("--share", share || 0);
      };
      for (const row of Object.values(CLASSES)) {
        for (const cell of row) {
          const share = counts[cell] / (counts[row[0]] + counts[row[1]]);
          write(this.find(`[data-count=${cell}]`), amount(counts[cell]), share);
        }
      }
      for (const node of this.findAll("[data-metric]")) {
        const value = METRICS[node.dataset.metric](counts);
        // Four decimals tell one mistake in 14,500 from none.
        write(node, Number.isNaN(value) ? "undefined" : value.toFixed(4), value);
      }
      for (const [name, { point }] of Object.entries(CURVES)) {
        const [x, y] = point(counts);
        const dot = this.find(`.${name} .dot`);
        dot.hidden = Number.isNaN(y);
        this.find(`.${name} .gap`).hidden = !dot.hidden;
        Object.assign(dot.style, { left: percent(x), top: percent(1 - y) });
      }
      if (this.costs) this.drawCost(counts);
    }

    drawCost({ fp, fn }) {
      const [falseAlarm, miss] = this.costs;
      const term = (count, cell, cost) => `${amount(count)} ${cell} &times; ${amount(cost)}`;
      this.find(".cost").innerHTML = `Total cost <b>${amount(fp * falseAlarm + fn * miss)}</b>
        = ${term(fp, "FP", falseAlarm)} + ${term(fn, "FN", miss)}`;
    }

    /** A message stays for as long as any field that it describes cannot be read. */
    markField(field, isRead) {
      field.setAttribute("aria-invalid", !isRead);
      const id = field.getAttribute("aria-describedby");
      const isNeeded = this.find(`[aria-describedby=${id}][aria-invalid=true]`);
      this.find(`#${id}`).textContent = isNeeded ? this.words[id] : "";
    }

    listen() {
      this.onDrag(this.slider, (x) => this.moveToStop(x * this.axis.last));
      for (const [name, { point }] of Object.entries(CURVES)) {
        const points = this.ranking.counts.map(point);
        this.onDrag(this.find(`.${name}`), (x, y) => {
          const distances = points.map(([across, up]) => Math.hypot(across - x, up - y));
          this.moveToCut(distances.reduce((best, d, k) => (d < distances[best] ? k : best), 0));
        });
      }
      this.shadowRoot.addEventListener("click", ({ target: { dataset } }) => {
        if (dataset.axis) this.useAxis(this.axes[dataset.axis]);
        if (dataset.step) this.moveToCut(this.cut + Number(dataset.step));
      });
      this.onTyped(this.field, readThreshold, (threshold) => this.moveTo(threshold));
      for (const field of this.findAll("[data-price]")) {
        this.onTyped(field, readPrice, (price) => {
          field.value = amount(price);
          this.costs[field.dataset.price] = price;
          this.drawCost(this.ranking.counts[this.cut]);
        });
      }
      // Jupyter reads its shortcuts on the document; only a listener on the window comes first.
      const onKey = (event) => this.onKey(event);
      this.addEventListener("focusin", () => window.addEventListener("keydown", onKey, true));
      this.addEventListener("focusout", () => window.removeEventListener("keydown", onKey, true));
    }

    /** Calls `use` with the number in `field`. What cannot be read stays there, to be mended. */
    onTyped(field, read, use) {
      field.addEventListener("change", () => {
        const value = read(field.value);
        this.markField(field, !Number.isNaN(value));
        if (!Number.isNaN(value)) use(value);
      });
    }

    /** Calls `move(x, y)` with the pointer's place in `area`, from (0, 0) at its bottom left. */
    onDrag(area, move) {
      let before;
      const follow = (event) => {
        if (!area.hasPointerCapture(event.pointerId)) return;
        const { left, bottom, width, height } = area.getBoundingClientRect();
        move((event.clientX - left) / width, (bottom - event.clientY) / height);
      };
      area.addEventListener("pointerdown", (event) => {
        if (event.button) return;
        event.preventDefault(); // or the mousedown that follows would move the focus
        before = this.threshold;
        this.slider.focus({ preventScroll: true });
        area.setPointerCapture(event.pointerId);
        follow(event);
      });
      area.addEventListener("pointermove", follow);
      area.addEventListener("pointercancel", () => this.moveTo(before)); // the finger was scrolling
    }

    onKey(event) {
      const { key, shiftKey } = event;
      const focused = this.shadowRoot.activeElement;
      const runsCell = key === "Enter" && shiftKey;
      const isCommand = event.altKey || event.ctrlKey || event.metaKey;
      if (!focused || runsCell || key === "Escape") return;
      if (isCommand && !focused.matches("input")) return;
      event.stopPropagation(); // in Jupyter, a stray "1" would turn the cell into a heading
      if (focused !== this.slider) return;

      const { last, stopOf } = this.axis;
      const arrow = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[key];
      const hundredths = arrow ?? { PageDown: -10, PageUp: 10 }[key];
      const stride = Math.max(Math.round(last / 100), 1);
      if (arrow && shiftKey) this.moveToCut(this.cut + arrow);
      else if (hundredths) this.moveToStop(stopOf(this.threshold) + hundredths * stride);
      else if (key === "Home") this.moveToStop(0);
      else if (key === "End") this.moveToStop(last);
      else return;
      event.preventDefault();
    }
  }

  customElements.define("threshold-explorer", ThresholdExplorer);
})();
