// The heap, the pauses, the utilisation, the caches and the bus.
const RATE_POINTS = 250;

const series = (label, colour, data, more) =>
  ({ label, data, borderColor: colour, backgroundColor: colour, ...more });

// Against the whole heap, a program that uses little of it would be a flat line.
function showHeap() {
  const fillsLittle = peakBytes < settings.heapBytes / 4;
  const [unit, name] = (fillsLittle ? peakBytes : settings.heapBytes) < 2 ** 22 ? [2 ** 10, 'KB'] : [2 ** 20, 'MB'];
  const points = key => run.samples.map(sample => ({ x: sample.cycle, y: sample[key] / unit }));
  plotOverTime('heap', {
    datasets: [
      series('highest', COOL[0], points('most'), { fill: 1, backgroundColor: `${COOL[0]}88` }),
      series('lowest', COOL[0], points('least'), { fill: 'origin', backgroundColor: `${COOL[0]}22`, borderWidth: 0 }),
    ],
    y: { min: 0, max: fillsLittle ? undefined : settings.heapBytes / unit,
         title: axisTitle([`${name} in use,`, `of ${size(settings.heapBytes)}`]) },
    legend: false,
    format: value => size(value * unit),
  });
}

// Bucket n holds the pauses from 2^(n-1) cycles to below 2^n.
function showHistogram() {
  const { causes } = run.pauses;
  if (causes.length === 0) {
    byId('histogram').replaceWith('The collector never paused the program.');
    return;
  }
  const counts = causes[0].histogram.map((_, n) => sum(causes.map(cause => cause.histogram[n])));
  const first = counts.findIndex(count => count > 0);
  const buckets = [...counts.keys()].slice(first, counts.findLastIndex(count => count > 0) + 1);
  const least = n => (n > 1 ? 2 ** (n - 1) : 0);
  const title = ([{ dataIndex }]) => `${whole(least(buckets[dataIndex]))} to ${whole(2 ** buckets[dataIndex] - 1)} cycles`;
  const byCause = ([{ dataIndex }]) => causes
    .filter(cause => cause.histogram[buckets[dataIndex]] > 0)
    .map(cause => `${cause.name}: ${whole(cause.histogram[buckets[dataIndex]])}`);
  new Chart(byId('histogram'), {
    type: 'bar',
    data: {
      labels: buckets.map(n => [`${brief(least(n))}–`, brief(2 ** n - 1)]),
      datasets: [series('pauses', '#c8505a', buckets.map(n => counts[n] || null), { maxBarThickness: 70 })],
    },
    options: {
      scales: {
        x: { title: axisTitle(`length in cycles (${stats.clock_hz / 1e6} to a µs)`), grid: { display: false },
             ticks: { maxRotation: 0 } },
        y: { ...logarithmicAxis('pauses', whole), min: 0.5, suggestedMax: 10 },
      },
      plugins: { legend: { display: false }, tooltip: { callbacks: { title, afterBody: byCause } } },
    },
  });
}

// It has a tick for each power of ten of `unit`.
function logarithmicAxis(title, format, unit = 1) {
  const afterBuildTicks = axis => {
    axis.ticks = [];
    for (let value = unit; value <= axis.max; value *= 10) {
      if (value >= axis.min) axis.ticks.push({ value });
    }
  };
  return { type: 'logarithmic', title: axisTitle(title), afterBuildTicks, ticks: { callback: format } };
}

function showUtilisation() {
  const points = curve => curve.map(([window, share]) => ({ x: window, y: 100 * share }));
  const datasets = [series('pauses', COOL[0], points(run.utilisation), { borderWidth: 2, clip: 4 })];
  if (run.lanes.waits.length) {
    datasets.push(series('pauses and waits for memory', WAIT_COLOUR, points(run.utilisationWithWaits),
                         { clip: 4 }));
  }
  const callbacks = {
    title: ([item]) => `any ${cyclesAndTime(item.parsed.x)}`,
    label: item => `${item.dataset.label}: at least ${item.parsed.y.toFixed(1)}% left`,
  };
  const windows = run.utilisation.map(([cycles]) => cycles);
  new Chart(byId('utilisation'), {
    type: 'line',
    data: { datasets },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { ...logarithmicAxis('length of the window', duration, stats.clock_hz / 1e6),
             min: windows[0], max: windows.at(-1) },
        y: { min: 0, max: 100, title: axisTitle('% left to the program') },
      },
      plugins: { legend: { display: datasets.length > 1 }, tooltip: { callbacks } },
    },
  });
}

// The samples count from the start. `rate` gets the growth of a counter between two of them.
function rates(rate) {
  const stride = Math.ceil(run.samples.length / RATE_POINTS);
  const kept = run.samples.filter((_, i, all) => i % stride === 0 || i === all.length - 1);
  return kept.slice(1).map((sample, i) => ({
    x: (kept[i].cycle + sample.cycle) / 2,
    y: rate(counter => counter(sample) - counter(kept[i])),
  }));
}

function showCaches() {
  const hitRate = core => rates(growth => {
    const hits = growth(sample => sample.hits[core]);
    return 100 * hits / (hits + growth(sample => sample.misses[core]));
  });
  plotOverTime('cache', {
    datasets: stats.cores.map((_, core) => series(`core ${core}`, MIXED[core], hitRate(core), { borderWidth: 1 })),
    y: { min: 0, max: 100, title: axisTitle('% of loads') },
    format: value => `${value.toFixed(1)}%`,
  });
}

function showBus() {
  const traffic = kind =>
    rates(growth => 100 * growth(sample => sample.requests[kind]) / growth(sample => sample.cycle));
  plotOverTime('bus', {
    datasets: run.bus.kinds.map((name, kind) =>
      series(name, MIXED[kind], traffic(kind), { fill: kind ? '-1' : 'origin', borderWidth: 0 })),
    y: { min: 0, stacked: true, title: axisTitle(['requests per', '100 cycles']) },
    format: rounded,
  });
}

showHeap();
showHistogram();
showUtilisation();
showCaches();
showBus();
