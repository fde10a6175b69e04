"use strict";
// The page searches nothing. It looks positions up in a table, by their least image under the game's symmetries.
// A position is a number in base 3: a letter's digit is 1 if the first player holds it, and 2 if the second does.
const $ = (id) => document.getElementById(id);
const game = JSON.parse($("game").textContent);
const table = new Map();
game.gaps.reduce((key, gap, row) => (table.set(key + gap, game.values[row]), key + gap), 0);
const powers = [1];
game.letters.forEach(() => powers.push(3 * powers.at(-1)));

let moves = [];
let you = 0; // 0 is the first player and 1 the second, whoever starts
let hints = false;
let shown = null; // the word pointed at

// Above 0 if the first player wins, below 0 if the second does, and the further from 0 the sooner.
function value(played) {
  let least = Infinity;
  for (const image of game.group) {
    least = Math.min(least, played.reduce((key, letter, turn) => key + (1 + game.turns[turn]) * powers[image[letter]], 0));
  }
  return table.get(least) - game.drawn;
}

const valueFor = (player, played) => (player ? -1 : 1) * value(played);
const holder = (letter) => game.turns[moves.indexOf(letter)] ?? -1; // -1 if it is free
const free = () => [...game.letters.keys()].filter((letter) => holder(letter) < 0);
const held = (word, player) => word.filter((letter) => holder(letter) === player).length;
const open = (word, player) => game.hasWords[player] && !held(word, 1 - player);
const lacking = (player, count) => game.words.filter((w) => open(w, player) && w.length - held(w, player) === count);
const completed = () => [...lacking(0, 0), ...lacking(1, 0)][0];
const over = () => Boolean(completed()) || !free().length;
const spelled = (word) => game.spellings[game.words.indexOf(word)];
const yourLastTurn = () => game.turns.slice(0, moves.length).lastIndexOf(you); // -1 before your first

function reply() {
  while (!over() && game.turns[moves.length] !== you) {
    const values = free().map((letter) => valueFor(1 - you, [...moves, letter]));
    const best = free().filter((_, place) => values[place] === Math.max(...values));
    moves.push(best[Math.floor(Math.random() * best.length)]);
  }
  render();
}

function take(letter) {
  if (over() || holder(letter) >= 0) return;
  moves.push(letter);
  reply();
}

function start(side) {
  [you, moves] = [side, []];
  reply();
}

function undo() {
  if (yourLastTurn() >= 0) moves.length = yourLastTurn();
  render();
}

function toggleHints() {
  hints = !hints;
  render();
}

function hint(letter) {
  const worth = valueFor(you, [...moves, letter]);
  if (!worth) return { meaning: "draws", badge: "=", spoken: "draws" };
  const meaning = worth > 0 ? "wins" : "loses";
  const length = game.winsByWord[worth > 0 ? you : 1 - you] ? String(game.drawn - Math.abs(worth)) : "";
  return { meaning, badge: (worth > 0 ? "+" : "−") + length, spoken: meaning + (length ? ` in ${length}` : "") };
}

function news() {
  const taken = moves.slice(yourLastTurn() + 1).map((letter) => game.letters[letter]);
  const last = taken.length ? `The page took ${taken.join(", ")}. ` : "";
  if (over()) {
    const [worth, word] = [valueFor(you, moves), completed()];
    const reason = word ? `${holder(word[0]) === you ? "You hold" : "It holds"} ${spelled(word)}.` : "No letters are left.";
    return [worth > 0 ? "You win." : worth < 0 ? "The page wins." : "A draw.", last + reason];
  }
  const threats = game.holderWins ? lacking(1 - you, 1).map(spelled) : [];
  const due = [...game.turns.slice(moves.length), 1 - you].indexOf(1 - you);
  const headline = due > 1 ? `Your move: take ${due} letters.` : "Your move.";
  return [headline, last + (threats.length ? `It threatens ${threats.join(" and ")}.` : "") || "Take any letter."];
}

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children); // strings become text, never markup
  return made;
}

function setData(node, values) {
  for (const [key, item] of Object.entries(values)) item ? (node.dataset[key] = item) : delete node.dataset[key];
}

const owner = (letter) => (holder(letter) < 0 ? "" : holder(letter) === you ? "you" : "page");

function render() {
  const [headline, detail] = news();
  const ended = over();
  $("status").replaceChildren(element("strong", {}, headline), " ", detail);
  tokens.forEach((token, letter) => {
    const advice = hints && !ended && holder(letter) < 0 ? hint(letter) : {};
    const whose = { you: "yours", page: "the page's" }[owner(letter)];
    setData(token, { owner: owner(letter), hint: advice.meaning, badge: advice.badge || moves.indexOf(letter) + 1 });
    token.setAttribute("aria-label", [game.letters[letter], whose || advice.spoken].filter(Boolean).join(", "));
    token.setAttribute("aria-disabled", ended || holder(letter) >= 0);
    token.classList.toggle("latest", letter === moves.at(-1));
  });
  game.words.forEach((word, number) => {
    const blocked = !open(word, 0) && !open(word, 1);
    word.forEach((letter, place) => setData(entries[number].children[place], { owner: owner(letter) }));
    entries[number].setAttribute("aria-label", spelled(word) + (blocked ? ", blocked" : ""));
    for (const node of [entries[number], lines[number]]) node?.classList.toggle("blocked", blocked);
  });
  const pressed = { first: you === 0, second: you === 1, hints };
  for (const [id, state] of Object.entries(pressed)) $(id).setAttribute("aria-pressed", state);
  $("undo").disabled = yourLastTurn() < 0;
  $("legend").hidden = !hints;
  mark(shown);
}

function mark(word) {
  shown = word;
  const marked = word || completed() || [];
  tokens.forEach((token, letter) => token.classList.toggle("marked", marked.includes(letter)));
  game.words.forEach((other, number) => {
    for (const node of [entries[number], lines[number]]) node?.classList.toggle("marked", other === marked);
  });
}

// The nearest letter in a direction, with sideways distance counting double.
function neighbour(letter, [dx, dy]) {
  const costs = game.places.map(([x, y]) => {
    const [across, down] = [x - game.places[letter][0], y - game.places[letter][1]];
    const ahead = across * dx + down * dy;
    return ahead > 0.01 ? ahead + 2 * Math.abs(across * dy - down * dx) : Infinity;
  });
  return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : letter;
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const focused = tokens.indexOf(document.activeElement);
  const typed = [event.key, event.key.toUpperCase(), event.key.toLowerCase()].find((key) => game.letters.includes(key));
  if (direction && (focused >= 0 || direction[0])) tokens[focused < 0 ? 0 : neighbour(focused, direction)].focus();
  else if (event.key.length === 1 && typed) take(game.letters.indexOf(typed));
  else if (event.key === "Backspace") undo();
  else if (event.key === "?") toggleHints();
  else return;
  event.preventDefault();
}

const lines = $("board").querySelectorAll("[data-word]");
const tokens = game.labels.map((label, letter) => {
  const [x, y] = game.places[letter];
  const token = element("button", { className: "letter", title: game.letters[letter], onclick: () => take(letter) }, label);
  token.style.cssText = `left: ${x}%; top: ${y}%; --type: ${Math.min(0.52, 1.05 / label.length)}`;
  return token;
});
const entries = game.words.map((word) => {
  const [show, hide] = [() => mark(word), () => mark(null)];
  const letters = word.map((letter) => element("span", {}, game.letters[letter]));
  return element("button", { onmouseenter: show, onfocus: show, onmouseleave: hide, onblur: hide }, ...letters);
});
$("board").append(...tokens);
$("words").append(...entries.map((entry) => element("li", {}, entry)));
$("first").onclick = () => start(0);
$("second").onclick = () => start(1);
$("undo").onclick = undo;
$("hints").onclick = toggleHints;
document.addEventListener("keydown", press);
start(game.turns[0]);
