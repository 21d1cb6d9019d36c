// The replay's controls, and what the viewer is doing with them.

// `at` counts the moves made. `answer` is undefined until Test me is answered, and null if the
// viewer asked to be shown.
const viewing = { hand: null, replay: null, positions: [], at: 0, isHiding: false, isTesting: false, isKnocking: false, answer: undefined };

function showReplay(hand, replay, at, options) {
  Object.assign(viewing, { isHiding: options.has("hide"), isTesting: options.has("test") });
  openReplay(hand, replay, at);
}

function openReplay(hand, replay, at) {
  Object.assign(viewing, { hand, replay, positions: positionsOf(replay) });
  filled(byId("to-match"), { href: addressOfMatch(hand.match) }, []).textContent = "‹ " + hand.match.title;
  byId("replay").querySelector("h2").textContent = `Hand ${replay.place}`;
  byId("score").textContent = `${replay.score}. Knock limit ${replay.limit}.` + (replay.isDoubled ? " Points count double." : "");
  document.title = `${hand.match.title}, hand ${replay.place} - Pocket Gin`;
  goTo(at);
}

function goTo(at) {
  const last = viewing.replay.moves.length;
  change({ at: Math.max(0, Math.min(at, last)), answer: undefined, isKnocking: false });
  // On a phone, reading the words or the moves may have scrolled the cards out of sight.
  if (byId("seat0").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

function change(changes) {
  const focused = document.activeElement;
  Object.assign(viewing, changes);
  const scene = currentScene();
  drawTable(scene);
  drawComment(scene);
  drawMoves(scene);
  drawControls(scene);
  // Drawing replaces the cards and the buttons among the words, and one of those may have had the focus.
  if (!focused.isConnected) (byId(focused.id) ?? byId("table")).focus({ preventScroll: true });
  const { hand, at, isHiding, isTesting } = viewing;
  history.replaceState(null, "", addressWith(`#hand/${hand.number}/${at}`, { hide: isHiding && 1, test: isTesting && 1 }));
}

// All that the drawing needs: `viewing`, what follows from it, and what a press may do.
function currentScene() {
  const { replay, positions, at, answer, isHiding, isTesting } = viewing;
  const position = positions[at];
  const choice = choiceAt(replay, positions, at);
  const isOver = at === replay.moves.length;
  const isAsking = Boolean(isTesting && choice && answer === undefined);
  const opponent = replay.hasRobot ? 1 : 1 - position.turn;
  const marks = {};
  if (choice && !isAsking) {
    const move = answer ?? choice.chosen;
    Object.assign(marks, choice.isPoor(move) ? { poor: move, best: choice.best } : { best: move });
  }
  return {
    ...viewing,
    position,
    choice,
    isOver,
    isAsking,
    marks,
    hiddenSeat: isHiding && !isOver ? opponent : null,
    answerWith: (move) => change({ answer: move, isKnocking: false }),
    toggleKnocking: () => change({ isKnocking: !viewing.isKnocking }),
    goTo,
  };
}

function drawControls({ replay, at, isOver, isHiding, isTesting }) {
  Object.assign(byId("slider"), { max: replay.moves.length, value: at });
  // How soon the hand ends would give away whether the player knocked.
  byId("slider").style.visibility = isTesting ? "hidden" : "";
  byId("hide").setAttribute("aria-pressed", isHiding);
  byId("test").setAttribute("aria-pressed", isTesting);
  allow(byId("back"), at > 0);
  allow(byId("next"), !isOver);
  for (const [name, way] of [["earlier", -1], ["later", 1]]) {
    allow(byId(name + "-hand"), handBeside(way));
    allow(byId(name + "-mistake"), mistakeInThisHand(way) !== undefined || handWithAMistake(way));
  }
}

// Here and below, `way` is 1 for later and -1 for earlier.
const handBeside = (way) => hands[hands.indexOf(viewing.hand) + way];
const mistakesOf = (replay) => replay.mistakes.map(([number]) => number);

function mistakeInThisHand(way) {
  const beyond = mistakesOf(viewing.replay).filter((number) => way * (number - viewing.at) > 0);
  return beyond.at(way > 0 ? 0 : -1);
}

function handWithAMistake(way) {
  let place = hands.indexOf(viewing.hand) + way;
  while (hands[place] && !hands[place].mistakes) place += way;
  return hands[place];
}

async function goToHand(way) {
  const hand = handBeside(way);
  if (hand) openReplay(hand, await replayOf(hand), 0);
}

async function goToMistake(way) {
  const at = mistakeInThisHand(way);
  if (at !== undefined) return goTo(at);
  const hand = handWithAMistake(way);
  if (!hand) return;
  const replay = await replayOf(hand);
  openReplay(hand, replay, mistakesOf(replay).at(way > 0 ? 0 : -1));
}

// The positions in which a person has a choice.
function choices() {
  const { replay, positions } = viewing;
  return [...positions.keys()].filter((at) => choiceAt(replay, positions, at));
}

// Test me has nothing to ask about the robot's moves, so it passes over them.
function step(way) {
  const { at, replay, isTesting } = viewing;
  const stops = isTesting ? [0, ...choices(), replay.moves.length] : [at + way];
  goTo(stops.filter((stop) => way * (stop - at) > 0).at(way > 0 ? 0 : -1) ?? at);
}

// It starts at the hand's next choice, or else at its first.
function toggleTesting() {
  const { at } = viewing;
  viewing.isHiding = viewing.isTesting = !viewing.isTesting;
  goTo(viewing.isTesting ? (choices().find((choice) => choice >= at) ?? choices()[0] ?? at) : at);
}

// By its button's id, each action and its key.
const ACTIONS = {
  back: ["ArrowLeft", () => step(-1)],
  next: ["ArrowRight", () => step(1)],
  "earlier-mistake": ["Shift+m", () => goToMistake(-1)],
  "later-mistake": ["m", () => goToMistake(1)],
  "earlier-hand": ["p", () => goToHand(-1)],
  "later-hand": ["n", () => goToHand(1)],
  hide: ["h", () => change({ isHiding: !viewing.isHiding })],
  test: ["t", toggleTesting],
};
for (const [id, [, action]] of Object.entries(ACTIONS)) byId(id).onclick = action;
byId("slider").oninput = (event) => goTo(Number(event.target.value));
document.onkeydown = (event) => {
  if (byId("replay").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
  const pressed = (event.shiftKey ? "shift+" : "") + event.key.toLowerCase();
  const [, action] = Object.values(ACTIONS).find(([key]) => key.toLowerCase() === pressed) ?? [];
  if (action) {
    event.preventDefault();
    action();
  }
};
