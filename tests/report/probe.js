// run.sh adds this to a report. It uses the page as a reader would, and leaves what it saw as JSON.
const texts = selector => [...document.querySelectorAll(selector)].map(node => node.textContent);
const table = id => [...document.querySelectorAll(`#${id} tr`)].slice(1)
  .map(row => [...row.cells].map(cell => cell.textContent));
const ranges = () => ['timeline', 'heap', 'cache', 'bus']
  .map(id => Chart.getChart(id).scales.x).map(({ min, max }) => [min, max]);

function pixelsOf(id, [red, green, blue]) {
  const canvas = byId(id);
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, i) => i % 4 === 0 && value === red && data[i + 1] === green && data[i + 2] === blue).length;
}

function drag(canvas, from, to) {
  canvas.setPointerCapture = () => {}; // There is no real pointer to capture.
  canvas.onpointerdown({ button: 0, offsetX: from });
  canvas.onpointerup({ offsetX: to });
}

const seen = {
  title: document.title,
  warnings: byId('warnings').textContent,
  figures: texts('#figures dt + dd'),
  legend: texts('#legend li'),
  tables: Object.fromEntries(['activities', 'cores', 'methods', 'lines', 'longest'].map(id => [id, table(id)])),
  plots: Object.keys(Chart.instances).length,
  markup: document.querySelectorAll('img, b').length,
  isMerged: !byId('merged').hidden,
  threadPixels: pixelsOf('timeline', [0x3b, 0x6f, 0xb6]),
};
drag(byId('timeline'), 300, 400);
seen.dragged = ranges();
document.querySelector('#longest button').click();
seen.atLongest = ranges();
seen.pausePixels = pixelsOf('timeline', [0xd1, 0x24, 0x2f]);
byId('whole-run').click();
seen.whole = ranges();
document.body.replaceChildren(`\nSEEN ${encodeURIComponent(JSON.stringify(seen))}\n`);
