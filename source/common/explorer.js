// The threshold explorer, as the element <threshold-explorer data-setup="JSON from explorer.py">.
// The browser starts a custom element wherever and whenever it appears, so outputs need no ids,
// and its shadow root keeps the page's styles and ours apart.
(() => {
  "use strict";
  if (customElements.get("threshold-explorer")) return;

  // Every neutral colour is mixed from the page's text colour, to suit light and dark themes.
  const STYLE = `
    :host { display: block; max-width: 920px; container-type: inline-size; }
    * { box-sizing: border-box; }
    .explorer {
      --soft: color-mix(in srgb, currentColor 80%, transparent);
      --rule: color-mix(in srgb, currentColor 28%, transparent);
      --wash: color-mix(in srgb, currentColor 6%, transparent);
      display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin: 6px 0;
      padding: 14px 16px; border: 1px solid var(--rule); border-radius: 10px; text-align: left;
      font: 13px/1.35 system-ui, sans-serif; font-variant-numeric: tabular-nums;
      print-color-adjust: exact;
    }
    p, dl, dd, figure { margin: 0; }
    p { text-align: start; }
    small, .ticks { font-size: 11px; font-weight: 400; color: var(--soft); }
    :focus-visible { outline: 2px solid; outline-offset: 2px; }

    .tools, .tools > * { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 4px; }
    .tools { justify-content: space-between; }
    button, input {
      height: 30px; min-width: 30px; padding: 0 8px; border: 1px solid var(--rule);
      border-radius: 6px; font: inherit; color: inherit; background: none;
    }
    input { max-width: 100%; font-weight: 700; text-align: center; }
    button { cursor: pointer; }
    button:disabled { cursor: default; opacity: .4; }
    button:enabled:hover, [aria-pressed=true] { background: var(--wash); }
    [aria-pressed=true] { border-color: currentColor; font-weight: 700; }

    .negative { --hue: #0072B2; }
    .positive { --hue: #E69F00; }
    .right, .wrong { forced-color-adjust: none; }
    .right { background: var(--hue); }
    .wrong {
      background: repeating-linear-gradient(135deg, var(--hue) 0 1.5px, transparent 1.5px 4px);
      box-shadow: inset 0 0 0 1px var(--hue);
    }
    .key { display: inline-block; width: 11px; height: 11px; margin: 0 4px -1px 0; }

    .slider, .plot { position: relative; touch-action: pan-y pinch-zoom; }
    .slider, .plot, .ticks { -webkit-user-select: none; user-select: none; }
    .chart { padding: 0 10px 0 38px; }
    .slider { cursor: ew-resize; outline: none; }
    .lane, .bars, .ticks { position: relative; }
    .lane { padding-top: 4px; border-bottom: 1px solid var(--rule); }
    .name { position: absolute; inset: 0 auto 0 -38px; font-size: 12px; text-align: center; }
    .name, tbody th small, .y span:nth-child(2) { writing-mode: vertical-rl; rotate: 180deg; }
    .bars { height: 76px; margin-top: 2px; }
    .bar { position: absolute; bottom: 0; display: flex; justify-content: center; padding: 0 .5px; }
    .bar i { min-width: 1px; max-width: 56px; }
    .cut { position: absolute; inset: 24px 0 0 var(--at); background: var(--wash); }
    .handle, .dot { position: absolute; border-radius: 50%; touch-action: none; }
    .handle { top: 0; left: calc(var(--at) - 11px); width: 22px; height: 22px; border: 7px solid; }
    .handle::after, .dot::after { content: ""; position: absolute; inset: -16px; }
    .slider::after { content: ""; position: absolute; inset: 21px auto 0 calc(var(--at) - 1px);
      border-left: 2px solid; }
    .slider:focus-visible .handle { outline: 2px solid; outline-offset: 2px; }
    /* Labels flank the threshold, and give way when their side is too narrow for them. */
    .sides { display: grid; grid-template-columns: var(--at) 1fr; white-space: nowrap; }
    .sides > * { overflow: hidden; container: side / inline-size; }
    .sides > :first-child { text-align: right; }
    .sides span { margin: 0 8px; }
    .sides small { margin: 0 16px; line-height: 24px; }
    @container side (max-width: 135px) { .sides small { visibility: hidden; } }
    @container side (max-width: 45px) { .sides span { visibility: hidden; } }
    .ticks { height: 20px; }
    .ticks span { position: absolute; padding-top: 4px; transform: translateX(-50%); }
    .ticks span::before { content: ""; position: absolute; top: 0; left: 50%; height: 4px;
      border-left: 1px solid; }
    .note { display: block; text-align: center; }

    .panels { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 14px 22px; }
    figure { display: flex; flex-direction: column; gap: 6px; }
    figcaption { font-weight: 700; }
    table { flex: 1; width: 100%; table-layout: fixed; border-spacing: 3px; text-align: center; }
    th { padding: 0; }
    thead tr { height: 1px; }
    thead td { width: 16px; }
    tbody td { padding: 8px 0; border-radius: 6px;
      background: color-mix(in srgb, var(--hue) calc(6% + var(--share) * 30%), transparent); }
    tbody b { display: block; font-size: 19px; }
    dl { flex: 1; display: grid; gap: 3px; }
    dl div { display: flex; justify-content: space-between; align-items: end; padding-bottom: 6px;
      background: linear-gradient(90deg, #009E73 calc(var(--share) * 100%), var(--rule) 0)
        bottom / 100% 4px no-repeat; }
    dd { font-weight: 700; }
    .cost { padding: 8px 10px; border-radius: 6px; background: var(--wash); }
    .cost b { font-size: 16px; }

    .curve { display: grid; grid-template-columns: 16px minmax(0, 1fr); gap: 4px;
      max-width: 230px; padding-right: 6px; }
    .x, .y { display: flex; justify-content: space-between; }
    .x { grid-column: 2; }
    .y { flex-direction: column-reverse; align-items: center; }
    .plot { aspect-ratio: 1; outline: 1px solid var(--rule); cursor: crosshair; }
    svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
    path { fill: none; vector-effect: non-scaling-stroke; stroke-linejoin: round; }
    .chance { stroke: var(--soft); stroke-dasharray: 3 4; }
    .line { stroke: #009E73; stroke-width: 2; }
    .area { fill: #009E73; opacity: .1; }
    .dot { width: 14px; height: 14px; margin: -7px; border: 2px solid; background: #D55E00; }
    .gap { position: absolute; inset: 40% 0 auto; text-align: center; }

    @container (max-width: 700px) {
      .panels { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 14px; }
    }
    @container (max-width: 480px) {
      .explorer { padding: 10px; }
      .ticks.crowded span:nth-child(even) { display: none; }
      tbody b { font-size: 16px; }
    }
    @container (max-width: 290px) { .panels { grid-template-columns: minmax(0, 1fr); } }`;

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

  function explorerMarkup({ language, words, costs }, { counts }) {
    const size = ([below, above]) => counts[0][below] + counts[0][above];
    const named = (word) => `lang="${language}" aria-label="${word}"`;
    return `
      <style>${STYLE}</style>
      <div class="explorer" dir="ltr" role="group" ${named(words.description)}>
        <p dir="auto">${words.instruction}</p>
        <div class="tools" lang="en">
          <div>
            <b>Positive if score &gt;</b>
            <input ${named(words.threshold)} autocomplete="off" spellcheck="false">
            <button type="button" data-step="-1" ${named(words.lower)}>&minus;</button>
            <button type="button" data-step="1" ${named(words.raise)}>+</button>
          </div>
          <div>
            Spread by
            <button type="button" data-axis="score">Score</button>
            <button type="button" data-axis="rank">Rank</button>
          </div>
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
        ${costs ? '<p class="cost" lang="en"></p>' : ""}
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
      if (this.costs) {
        const [[falseAlarm, miss], { fp, fn }] = [this.costs, counts];
        const term = (count, cell, cost) => `${amount(count)} ${cell} &times; ${amount(cost)}`;
        this.find(".cost").innerHTML = `Total cost <b>${amount(fp * falseAlarm + fn * miss)}</b>
          = ${term(fp, "FP", falseAlarm)} + ${term(fn, "FN", miss)}`;
      }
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
      this.field.addEventListener("change", () => {
        const typed = Number(this.field.value.trim() || NaN);
        this.moveTo(Number.isNaN(typed) ? this.threshold : typed);
      });
      // Jupyter reads its shortcuts on the document; only a listener on the window comes first.
      const onKey = (event) => this.onKey(event);
      this.addEventListener("focusin", () => window.addEventListener("keydown", onKey, true));
      this.addEventListener("focusout", () => window.removeEventListener("keydown", onKey, true));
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
      if (!focused || runsCell || key === "Escape" || (isCommand && focused !== this.field)) return;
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
