/**
 * What runs in the browser. It reads the `PageData` in #data. The address holds all that is shown, as
 * #TURN/STEP/SPACE, so every view can be linked to. Only coin's own markup goes into innerHTML.
 */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const { parts, turns } = JSON.parse(byId('data').textContent);
const frames = turns.flatMap((turn) => turn.frames.map((frame) => Object.assign(frame, { turn })));
let shown;
let aspect = 0;
let picked = '';

function address(frame, space = picked) {
  return '#' + frame.turn.id + '/' + frame.id + (space ? '/' + encodeURIComponent(space) : '');
}
function go(frame, space) {
  if (!frame) return;
  history.replaceState(null, '', address(frame, space));
  show();
}
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
function bullets(lines) {
  const list = element('ul', '');
  list.append(...lines.map((line) => element('li', line)));
  return list;
}
function fillStrip(id, targets, textOf, current) {
  const strip = byId(id);
  const focused = strip.contains(document.activeElement);
  const links = targets.map((frame) => Object.assign(element('a', textOf(frame)), { href: address(frame) }));
  strip.replaceChildren(...links);
  const link = links[current];
  link.setAttribute('aria-current', 'true');
  strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  if (focused) link.focus({ preventScroll: true });
}
function spacesOf(frame) {
  return frame.spaces.map((index) => JSON.parse(parts[index])).map(([id, name, description]) => ({ id, name, description }));
}
function stepBy(count) {
  return frames[frames.indexOf(shown) + count];
}
function turnBy(count) {
  return turns[turns.indexOf(shown.turn) + count]?.frames.at(-1);
}

function showSpace() {
  const spaces = spacesOf(shown);
  const index = spaces.findIndex((space) => space.id === picked);
  byId('pick').replaceChildren(new Option('Pick a space', ''), ...spaces.map(({ id, name }) => new Option(name, id)));
  byId('pick').selectedIndex = index + 1;
  byId('space').hidden = index < 0;
  if (index < 0) return;
  byId('space').replaceChildren(element('h2', spaces[index].name), bullets(spaces[index].description));
  const told = shown.turn.frames.at(-1).entries.filter((entry) => entry.about.includes(picked));
  if (told.length) byId('space').append(element('h3', 'In this turn'), bullets(told.map((entry) => entry.text)));
  const stack = byId('map').querySelector('[data-space="' + index + '"]');
  const ground = byId('ground-' + index);
  const outline = (ground ?? stack.querySelector('rect')).cloneNode();
  outline.removeAttribute('id');
  outline.setAttribute('class', 'outline');
  stack.append(outline);
}

function show() {
  const [turnId, frameId, space = ''] = location.hash.slice(1).split('/');
  if (turnId === 'plots' && shown) return;
  const turn = turns.find(({ id }) => id === turnId) ?? turns.at(-1);
  shown = turn.frames.find(({ id }) => id === frameId) ?? turn.frames.at(-1);
  try {
    picked = decodeURIComponent(space);
  } catch {
    picked = '';
  }
  const stage = byId('map') ?? byId('position');
  stage.innerHTML = shown.parts.map((index) => parts[index]).join('');
  if (byId('map')) {
    const { width, height } = stage.firstChild.viewBox.baseVal;
    // The map keeps its size when a holding box makes the sheet taller.
    aspect = Math.max(aspect, width / height);
    stage.style.setProperty('--aspect', aspect);
    stage.style.setProperty('--full', width * 0.85 + 'px');
    showSpace();
  }
  for (const report of document.querySelectorAll('article')) report.hidden = report.dataset.turn !== turn.id;
  const isStep = shown !== turn.frames[0] && shown !== turn.frames.at(-1);
  byId('step').hidden = !isStep;
  const lines = shown.entries.map((entry) => entry.text);
  byId('step').replaceChildren(element('h2', shown.label), lines.length ? bullets(lines) : element('p', 'Nothing to report.'));
  fillStrip('turns', turns.map((each) => each.frames.at(-1)), (frame) => frame.turn.number, turns.indexOf(turn));
  fillStrip('steps', turn.frames, (frame) => frame.label, turn.frames.indexOf(shown));
  for (const [id, target] of Object.entries(BUTTONS)) byId(id).disabled = !target();
}

const BUTTONS = {
  'turn-back': () => turnBy(-1),
  'turn-on': () => turnBy(1),
  'step-back': () => stepBy(-1),
  'step-on': () => stepBy(1),
};
for (const [id, target] of Object.entries(BUTTONS)) byId(id).addEventListener('click', () => go(target()));
addEventListener('hashchange', show);
addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches('select')) return;
  const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (count) go(event.shiftKey ? turnBy(count) : stepBy(count));
  else if (event.key === 'Escape') go(shown, '');
  else return;
  event.preventDefault();
});
byId('map')?.addEventListener('click', ({ target }) => {
  const index = target.closest('[data-space]')?.dataset.space ?? target.getAttribute('href')?.split('#ground-')[1];
  const id = spacesOf(shown)[index]?.id ?? '';
  go(shown, id === picked ? '' : id);
});
byId('pick')?.addEventListener('change', ({ target }) => go(shown, target.value));
byId('zoom')?.addEventListener('click', ({ target }) => {
  target.setAttribute('aria-pressed', byId('map').classList.toggle('zoomed'));
});
for (const control of document.querySelectorAll('nav, #tools')) control.hidden = false;
show();
`;
