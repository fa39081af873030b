// The plots over time share one range, which the mouse and the buttons change.
const LEAST_VIEW_CYCLES = 100;
const LABEL_WIDTH = 132; // the same for all, so that they line up
const timePlots = [];
const view = { start: 0, end: stats.cycles };

// The axis counts in a unit that suits the view, so that its ticks are round.
function placeTicks(axis) {
  const [unit, name] = timeUnit(axis.max);
  const rough = (axis.max - axis.min) / unit / 10;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * [1, 2, 5, 10].find(factor => factor * decade >= rough);
  const digits = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  axis.ticks = [];
  for (let n = Math.ceil(axis.min / unit / step); n * step * unit <= axis.max; n++) {
    axis.ticks.push({ value: n * step * unit, text: `${(n * step).toFixed(digits)} ${name}` });
  }
}

function showRange(start, end) {
  const width = Math.min(Math.max(end - start, LEAST_VIEW_CYCLES), stats.cycles);
  view.start = Math.round(Math.max(0, Math.min((start + end - width) / 2, stats.cycles - width)));
  view.end = view.start + Math.round(width);
  byId('range').textContent = `cycles ${whole(view.start)} to ${whole(view.end)}`;
  for (const plot of timePlots) {
    Object.assign(plot.options.scales.x, { min: view.start, max: view.end });
    plot.update();
  }
}

// Moves the view's two ends by these fractions of its width.
function moveView(startBy, endBy) {
  const width = view.end - view.start;
  showRange(view.start + startBy * width, view.end + endBy * width);
}

function zoomByDragging(plot) {
  const canvas = plot.canvas;
  canvas.style.cursor = 'crosshair';
  canvas.ondblclick = () => showRange(0, stats.cycles);
  canvas.onpointerdown = press => {
    if (press.button !== 0) return;
    const selection = canvas.parentNode.appendChild(element('div', { className: 'selection' }));
    const ends = event => [press.offsetX, event.offsetX].sort((a, b) => a - b);
    canvas.setPointerCapture(press.pointerId);
    canvas.onpointermove = event => {
      const [left, right] = ends(event);
      selection.style = `left: ${left}px; width: ${right - left}px`;
    };
    canvas.onpointerup = event => {
      const [left, right] = ends(event);
      if (right - left > 4) showRange(...[left, right].map(x => plot.scales.x.getValueForPixel(x)));
    };
    canvas.onlostpointercapture = () => {
      selection.remove();
      canvas.onpointermove = canvas.onpointerup = null;
    };
  };
}

function plotOverTime(id, { datasets = [], y, plugins = [], legend = true, format }) {
  const x = {
    type: 'linear',
    min: view.start,
    max: view.end,
    afterBuildTicks: placeTicks,
    afterFit: axis => { axis.paddingRight = 0; },
    ticks: { maxRotation: 0, callback: (value, index, ticks) => ticks[index].text },
  };
  const callbacks = {
    title: ([item]) => `cycle ${whole(item.parsed.x)}`,
    label: item => `${item.dataset.label}: ${format(item.parsed.y)}`,
  };
  const plot = new Chart(byId(id), {
    type: 'line',
    data: { datasets },
    plugins,
    options: {
      layout: { autoPadding: false, padding: { right: 30 } },
      interaction: { mode: 'index', intersect: false },
      scales: { x, y: { ...y, afterFit: axis => { axis.width = LABEL_WIDTH; } } },
      plugins: { legend: { display: legend }, tooltip: { callbacks } },
    },
  });
  timePlots.push(plot);
  zoomByDragging(plot);
  return plot;
}

byId('earlier').onclick = () => moveView(-1 / 2, -1 / 2);
byId('later').onclick = () => moveView(1 / 2, 1 / 2);
byId('zoom-in').onclick = () => moveView(1 / 4, -1 / 4);
byId('zoom-out').onclick = () => moveView(-1 / 2, 1 / 2);
byId('whole-run').onclick = () => showRange(0, stats.cycles);
showRange(0, stats.cycles);
