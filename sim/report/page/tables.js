// The heading and the tables.
const FIRST_METHODS = 15;
const ORIGIN_COLOURS = { program: COOL[0], library: COOL[1], firmware: PHASE_COLOURS[3] };
const instructionsOf = core => core.java_instructions + core.riscv_instructions;
const pauseCount = cause => sum(cause.histogram);

// A column is [heading, what its cell holds for an item]; the first `textColumns` are not numbers.
function fillTable(id, items, columns, textColumns = 1) {
  const row = (tag, cells) => element('tr', {}, ...cells.map((content, column) =>
    element(tag, { className: column < textColumns ? 'text' : '' }, ...[content].flat())));
  byId(id).replaceChildren(
    row('th', columns.map(([heading]) => heading)),
    ...items.map((item, index) => row('td', columns.map(([, cell]) => cell(item, index)))));
}

function shareBar(part, all, colour) {
  const edge = percent(part, all || 1);
  const style = `background: linear-gradient(to right, ${colour} ${edge}, #f1eee9 ${edge})`;
  return [percent(part, all), element('span', { className: 'bar', style })];
}

function showHeading() {
  document.title = `${settings.title} on Cortado`;
  byId('title').textContent = document.title;
  byId('settings').textContent = [
    `${counted(stats.cores.length, 'core')} at ${stats.clock_hz / 1e6} MHz`, `${size(settings.heapBytes)} of heap`,
    `--engine ${stats.engine}`, `--gc ${settings.collector}`, `--cache ${settings.cache}`,
    settings.seed && `--seed ${settings.seed}`,
  ].filter(Boolean).join(' · ');
  byId('warnings').textContent = [
    { max_cycles: 'The run was stopped, by --max-cycles or a signal, and ends with its thread dump.',
      deadlock: 'The run ended in a deadlock.',
      fault: 'The run ended in a fault.' }[stats.exit_reason],
    stats.engine === 'model' &&
      'The model\'s clock only counts instructions: use --engine rtl for real cycles and times.',
  ].filter(Boolean).join(' ');
}

function showFigures() {
  const longest = Math.max(0, ...run.pauses.longest.map(({ cycles }) => cycles));
  const hits = sumOfCores('dcache_hits');
  const figures = [
    ['Run time', duration(stats.cycles), counted(stats.cycles, 'cycle')],
    ['Cores awake', percent(sumOfCores('busy_cycles'), stats.cycles * stats.cores.length),
     counted(sum(stats.cores.map(instructionsOf)), 'instruction')],
    ['Collections', whole(stats.gc.collections), `${counted(stats.gc.moved_objects, 'object')} moved`],
    ['Longest pause', counted(longest, 'cycle'),
     `${duration(longest)}; ${counted(sum(run.pauses.causes.map(pauseCount)), 'pause')}`],
    ['Heap at its fullest', size(peakBytes), `${counted(stats.gc.allocation_stalls, 'wait')} for memory`],
    ['Data cache hits', percent(hits, hits + sumOfCores('dcache_misses')),
     counted(sumOfCores('invalidations'), 'invalidation')],
  ];
  byId('figures').append(...figures.map(([name, ...values]) =>
    element('div', {}, element('dt', {}, name), ...values.map(value => element('dd', {}, value)))));
}

function zoomButton({ start, cycles }) {
  const onclick = () => {
    showRange(start - 4 * cycles, start + 5 * cycles);
    byId('legend').scrollIntoView({ block: 'center' });
  };
  return element('button', { onclick }, duration(start));
}

function showPauses() {
  fillTable('causes', [...run.pauses.causes].sort((a, b) => b.longest - a.longest), [
    ['Cause', cause => cause.name],
    ['Pauses', cause => whole(pauseCount(cause))],
    ['Mean, cycles', cause => whole(cause.cycles / pauseCount(cause))],
    ['Longest, cycles', cause => whole(cause.longest)],
    ['In all', cause => duration(cause.cycles)],
  ]);
  const victim = ({ isThread, label }) => (isThread ? label : '–');
  fillTable('longest', run.pauses.longest, [
    ['Cause', pause => causeName(pause.cause)],
    ['Thread', pause => (stopsWorld(pause) ? 'all' : victim(run.activities[pause.activity]))],
    ['Core', pause => (stopsWorld(pause) ? 'all' : pause.core)],
    ['Cycles', pause => whole(pause.cycles)],
    ['At', zoomButton],
  ], 2);
}

function showCounters() {
  const coreColumn = ['Core', (_, number) => `core ${number}`];
  const counter = (heading, name) => [heading, core => whole(core[name])];
  fillTable('cores', stats.cores, [
    coreColumn,
    counter('Cycles awake', 'busy_cycles'),
    counter('Bytecodes', 'java_instructions'),
    counter('Firmware instructions', 'riscv_instructions'),
    ['Cycles each', core => ratio(core.busy_cycles, instructionsOf(core))],
    counter('Data hits', 'dcache_hits'),
    counter('Data misses', 'dcache_misses'),
    counter('Invalidations', 'invalidations'),
    counter('Instruction misses', 'icache_misses'),
    counter('Mispredictions', 'mispredictions'),
  ]);
  const capitalised = name => name[0].toUpperCase() + name.slice(1);
  fillTable('requests', run.bus.cores, [
    coreColumn,
    ...run.bus.kinds.map((name, kind) => [capitalised(name), requests => whole(requests[kind])]),
    ['In all', requests => whole(sum(requests))],
  ]);
}

function showProfile() {
  const { origins, methods, lines } = run.profile;
  const total = sum(origins.map(origin => origin.cycles));
  const columns = heading => [
    [heading, group => group.name],
    ['Share', group => shareBar(group.cycles, total, ORIGIN_COLOURS[group.origin])],
    ['Cycles', group => whole(group.cycles)],
    ['Instructions', group => whole(group.instructions)],
    ['Cycles each', group => ratio(group.cycles, group.instructions)],
  ];
  byId('origins').append(...origins.flatMap(({ name, cycles }) =>
    [swatch(ORIGIN_COLOURS[name]), `${name} ${percent(cycles, total)}\u2003`]));
  fillTable('methods', methods.slice(0, FIRST_METHODS), columns('Method, or function of the firmware'));
  fillTable('lines', lines, columns('Line'));
  byId('all-methods').onclick = ({ target }) => {
    fillTable('methods', methods, columns('Method, or function of the firmware'));
    target.hidden = true;
  };
}

function showActivities() {
  const used = run.activities.filter(activity => activity.slices > 0);
  const total = sum(used.map(activity => activity.cycles));
  fillTable('activities', used.sort((a, b) => b.cycles - a.cycles), [
    ['Name', activity => [swatch(activity.colour), activity.label]],
    ['Priority', activity => activity.priority || '–'],
    ['Share', activity => shareBar(activity.cycles, total, activity.colour)],
    ['Cycles', activity => whole(activity.cycles)],
    ['Turns', activity => whole(activity.slices)],
  ]);
}

showHeading();
showFigures();
showPauses();
showCounters();
showProfile();
showActivities();
