// The run's data, and how its numbers and names are shown. A name only ever becomes a text node.
'use strict';

const byId = id => document.getElementById(id);
const run = JSON.parse(byId('run').textContent);
const { stats, settings } = run;

const sum = numbers => numbers.reduce((total, number) => total + number, 0);
const peakBytes = Math.max(...run.samples.map(sample => sample.most));
const sumOfCores = counter => sum(stats.cores.map(core => core[counter]));
const whole = number => Math.round(number).toLocaleString('en-US');
const rounded = number => number.toLocaleString('en-US', { maximumSignificantDigits: 3 });
const brief = number => number.toLocaleString('en-US', { notation: 'compact' });
const ratio = (part, all) => (all ? (part / all).toFixed(2) : '–');
const percent = (part, all) => (all ? `${(100 * part / all).toFixed(1)}%` : '–');
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

// The size in cycles and the name of the unit that suits this many cycles.
function timeUnit(cycles) {
  const units = [[stats.clock_hz, 's'], [stats.clock_hz / 1e3, 'ms'], [stats.clock_hz / 1e6, 'µs']];
  return units.find(([size]) => size <= cycles) || units.at(-1);
}

function duration(cycles) {
  const [size, name] = timeUnit(cycles);
  return `${rounded(cycles / size)} ${name}`;
}

const cyclesAndTime = cycles => `${counted(cycles, 'cycle')} (${duration(cycles)})`;
const size = bytes => (bytes < 2 ** 20 ? `${rounded(bytes / 1024)} KB` : `${rounded(bytes / 2 ** 20)} MB`);

// The program's threads are cool, the collector is warm, and pauses are red.
const COOL = ['#3b6fb6', '#2a9d8f', '#8e6bbf', '#6bb5e0', '#78b34f', '#24406b', '#c7a6e0', '#1d6b50',
              '#8fd6c8', '#71808f'];
const PHASE_COLOURS = ['#c9bfb2', '#f3d36b', '#7a4a21', '#ee8f2e', '#c49a6c', '#8f8a3a', '#f8c394'];
const MIXED = ['#3b6fb6', '#ee8f2e', '#2a9d8f', '#8e6bbf', '#d1495b', '#78b34f', '#7a4a21', '#71808f'];
const PAUSE_COLOUR = '#d1242f';
const WAIT_COLOUR = '#b0399a';

// Threads of one name have one colour.
const threadNames = [...new Set(run.activities.filter(each => each.isThread).map(each => each.name))];
run.activities.forEach((activity, number) => {
  activity.colour = PHASE_COLOURS[number] || COOL[threadNames.indexOf(activity.name) % COOL.length];
  activity.label = activity.isThread ? activity.name || '(no name)' : `collector: ${activity.name}`;
});

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function swatch(colour) {
  return element('span', { className: 'swatch', style: `background: ${colour}` });
}

Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.color = '#6b635a';
Chart.defaults.borderColor = '#efebe5';
Chart.defaults.font.family = 'system-ui, sans-serif';
Chart.defaults.elements.point.radius = 0;
Chart.defaults.elements.line.borderWidth = 1.5;
Object.assign(Chart.defaults.plugins.legend.labels, { boxWidth: 10, boxHeight: 10 });

const axisTitle = text => ({ display: true, text });
