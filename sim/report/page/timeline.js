// The timeline. Chart.js draws its axes, and a plugin the bars, of which there can be very many.
const LEGEND_THREADS = 16;

// sim/report/lanes.h has the format.
function toItem([kind, start, cycles, count = 1, total = cycles, from = start, length = cycles]) {
  return { kind, start, cycles, count, total, from, length };
}

// Of merged pauses only the longest is drawn, so the run's longest ones are put back.
function pauseItems(lane, isInLane) {
  const longest = run.pauses.longest.filter(isInLane);
  return [...lane, ...longest.map(pause => [pause.cause, pause.start, pause.cycles])]
    .map(toItem)
    .map(item => ({ ...item, from: item.start, length: item.cycles, total: item.cycles }));
}

const causeName = kind => run.pauses.causes[kind].name;
const stopsWorld = pause => run.lanes.stops.some(([cause]) => cause === pause.cause);
const ACTIVITY_BARS = { colour: kind => run.activities[kind].colour, name: kind => run.activities[kind].label };
const PAUSE_BARS = { colour: () => PAUSE_COLOUR, name: kind => `pause: ${causeName(kind)}`, isAlarm: true };
const WAIT_BARS = {
  colour: () => WAIT_COLOUR,
  name: kind => `${run.activities[kind].label} waits for memory`,
  isAlarm: true,
};

// Each row has a label, and lanes that take the part of its height from `top` to `bottom`.
function makeRows() {
  const single = (label, bars, items) =>
    (items.length ? [{ label, lanes: [{ ...bars, items, top: 0.2, bottom: 0.8 }] }] : []);
  const cores = stats.cores.map((_, core) => ({
    label: `core ${core}`,
    lanes: [
      { ...ACTIVITY_BARS, items: run.lanes.slices[core].map(toItem), top: 0.1, bottom: 0.7 },
      { ...PAUSE_BARS, top: 0.74, bottom: 0.92,
        items: pauseItems(run.lanes.pauses[core], pause => pause.core === core && !stopsWorld(pause)) },
    ],
  }));
  return [
    ...single('collector phase', ACTIVITY_BARS, run.lanes.phases.map(toItem)),
    ...single('world stopped', PAUSE_BARS, pauseItems(run.lanes.stops, stopsWorld)),
    ...single('waiting for memory', WAIT_BARS, run.lanes.waits.map(toItem)),
    ...cores,
  ];
}

const rows = makeRows();

// A short span is widened so that it shows, but takes only a part of the room up to the next one.
// Otherwise many short ones would look like a core that is always busy, or always paused.
function leastWidth(lane, index, pixelsPerCycle) {
  const [item, next] = lane.items.slice(index, index + 2);
  const room = next && next.from > item.from ? (next.from - item.from) * pixelsPerCycle : Infinity;
  return Math.min(lane.isAlarm ? 1 : 0.5, room / 4);
}

function drawLane({ ctx, scales: { x, y } }, row, lane) {
  const bottom = y.getPixelForValue(row + lane.bottom);
  const height = bottom - y.getPixelForValue(row + lane.top);
  const pixelsPerCycle = x.width / (view.end - view.start);
  lane.items.forEach((item, index) => {
    if (item.from > view.end || item.from + item.length < view.start) return;
    const left = x.getPixelForValue(Math.max(item.from, view.start));
    const width = x.getPixelForValue(Math.min(item.from + item.length, view.end)) - left;
    const filled = Math.max(2, height * Math.min(1, item.total / item.length || 1));
    ctx.fillStyle = lane.colour(item.kind);
    ctx.fillRect(left, bottom - filled, Math.max(width, leastWidth(lane, index, pixelsPerCycle)), filled);
    if (width > 40 && filled > 14) writeOnBar(ctx, lane.name(item.kind), left, width, bottom - filled / 2);
  });
}

function writeOnBar(ctx, label, left, width, middle) {
  const text = label.replace(/^collector: /, '');
  if (ctx.measureText(text).width + 8 > width) return;
  const isLight = parseInt(ctx.fillStyle.slice(3, 5), 16) > 0xa0;
  ctx.fillStyle = isLight ? '#26221e' : 'white';
  ctx.fillText(text, left + 4, middle);
}

function drawRows(plot) {
  const { ctx, scales: { y }, chartArea } = plot;
  ctx.save();
  Object.assign(ctx, { font: '12px system-ui, sans-serif', textBaseline: 'middle' });
  rows.forEach(({ label, lanes }, row) => {
    Object.assign(ctx, { textAlign: 'right', fillStyle: Chart.defaults.color });
    ctx.fillText(label, chartArea.left - 12, y.getPixelForValue(row + 0.5));
    ctx.textAlign = 'left';
    for (const lane of lanes) drawLane(plot, row, lane);
  });
  ctx.restore();
}

// The longest item under the pointer, give or take two pixels.
function describePoint({ scales: { x, y } }, event) {
  const level = y.getValueForPixel(event.offsetY);
  const { lanes } = rows[Math.floor(level)] || { lanes: [] };
  const lane = lanes.find(({ bottom }) => level % 1 <= bottom + 0.04);
  const [early, late] = [-2, 2].map(pixels => x.getValueForPixel(event.offsetX + pixels));
  const [item] = (lane ? lane.items : [])
    .filter(({ from, length }) => from <= late && from + length >= early)
    .sort((a, b) => b.cycles - a.cycles);
  if (!item) return '';
  const others = item.count > 1 ? `\nthe longest of ${whole(item.count)} close together` : '';
  return `${lane.name(item.kind)}\n${cyclesAndTime(item.cycles)} from cycle ${whole(item.start)}${others}`;
}

function showLegend() {
  const used = run.activities.filter(activity => activity.slices > 0);
  const threads = used.filter(activity => activity.isThread).sort((a, b) => b.cycles - a.cycles);
  const busiest = [...new Set(threads.map(thread => thread.name))].slice(0, LEGEND_THREADS);
  const entries = [
    ...threadNames.filter(name => busiest.includes(name)).map(name => threads.find(each => each.name === name)),
    ...used.filter(activity => !activity.isThread),
  ];
  if (run.pauses.causes.length) entries.push({ colour: PAUSE_COLOUR, label: 'pause' });
  byId('legend').append(...entries.map(({ colour, label }) => element('li', {}, swatch(colour), label)));
}

function showTimeline() {
  const canvas = byId('timeline');
  canvas.parentNode.style.height = `${40 * rows.length + 32}px`;
  const plot = plotOverTime('timeline', {
    y: { min: 0, max: rows.length, reverse: true, ticks: { stepSize: 1, callback: () => '' } },
    plugins: [{ id: 'rows', beforeDatasetsDraw: drawRows }],
    legend: false,
  });
  canvas.onmousemove = event => { canvas.title = describePoint(plot, event); };
  byId('merged').hidden = !rows.some(row => row.lanes.some(lane => lane.items.some(item => item.count > 1)));
  showLegend();
}

showTimeline();
