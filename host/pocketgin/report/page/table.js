// Draws the cards of one position. replay.js says what a `scene` holds.

function drawTable(scene) {
  for (const seat of [0, 1]) {
    const { caption, groups } = seat === scene.hiddenSeat ? coveredHand(scene, seat) : openHand(scene, seat);
    const name = scene.replay.who[seat] + (isRobot(scene.replay, seat) ? ` (${scene.hand.match.opponent})` : "");
    refill(byId("seat" + seat), element("p", {}, `${name}: ${caption}`), element("div", { class: "cards" }, groups));
  }
  const { pile, stock, card } = scene.position;
  const discards = pile.map((each) => words.cards[each]).reverse().join(" ");
  refill(
    byId("middle"),
    place(scene, { names: "back", faces: [String(stock)], label: `The stock, ${stock} cards` }, DOWN, priceOf(scene, DOWN) || "stock"),
    place(scene, faceOf(pile.at(-1)), UP, priceOf(scene, UP) || "up", pile.includes(card)),
    scene.choice?.costs.has(PASS) && place(scene, wordFace("Pass"), PASS, priceOf(scene, PASS)),
    knockPlace(scene),
    element("p", { id: "discards" }, withPlainSuits(`Discards, latest first: ${discards || "none"}`)),
  );
}

function openHand(scene, seat) {
  const { replay, position, choice } = scene;
  const melds = position.melds[seat];
  const laidOff = position.held[seat].filter((card) => scene.isOver && replay.ending.laidOff.includes(card));
  const loose = position.held[seat].filter((card) => !melds.flat().includes(card) && !laidOff.includes(card));
  loose.sort((one, other) => valueOf(replay, one) - valueOf(replay, other) || rankOf(one) - rankOf(other) || one - other);
  const deadwood = loose.reduce((sum, card) => sum + valueOf(replay, card), 0);
  const isPriced = choice?.seat === seat && isDrop(choice.played) && !scene.isAsking;
  const group = (name, cards, tagOf) => {
    const places = cards.map((card) => place(scene, faceOf(card), scene.isKnocking ? KNOCK | card : card, tagOf(card), card === position.card));
    return cards.length > 0 && element("div", { class: "group " + name }, places);
  };
  return {
    caption: isPriced ? "points lost by dropping each card" : `deadwood ${deadwood}`,
    groups: [
      ...melds.map((meld) => group("meld", meld, (card) => priceOf(scene, card))),
      group("laid-off", laidOff, () => "off"),
      group("loose", loose, (card) => (scene.isOver ? String(valueOf(replay, card)) : priceOf(scene, card))),
    ],
  };
}

// The cards that they took from the pile stay face up, since a watchful player knows those.
function coveredHand(scene, seat) {
  const { held, shown } = scene.position;
  const known = held[seat].filter((card) => shown.includes(card));
  const backs = held[seat].slice(known.length).map(() => ({ names: "back", faces: [], label: "A hidden card" }));
  return {
    caption: known.length ? "you saw these taken" : "hidden",
    groups: element("div", { class: "group" }, [...known.map(faceOf), ...backs].map((face) => place(scene, face, null, ""))),
  };
}

// A card's own tag is the price of dropping it and playing on, so a knock has a place of its own.
function knockPlace(scene) {
  const knocks = [...(scene.choice?.costs.keys() ?? [])].filter(isKnock);
  if (!knocks.length) return null;
  if (scene.isAsking) {
    const button = element("button", { id: "knock", class: "card word", "aria-pressed": scene.isKnocking }, "Knock");
    button.onclick = scene.toggleKnocking;
    return element("div", { class: "place" }, button);
  }
  const knock = [scene.marks.poor, scene.marks.best].find(isKnock) ?? knocks[0];
  return place(scene, wordFace("Knock"), knock, priceOf(scene, knock));
}

const wordFace = (word) => ({ names: "word", faces: [word], label: word });

function faceOf(card) {
  if (card === undefined) return { names: "empty", faces: [], label: "No up card" };
  const label = words.cards[card];
  return { names: "suit-" + suitOf(card), faces: [label.slice(0, -1), withPlainSuits(label.at(-1))], label };
}

function priceOf({ choice, isAsking }, move) {
  const cost = choice?.costs.get(move);
  if (isAsking || cost === undefined) return "";
  return cost > 0 && cost < 100 ? points(cost) : String(Math.round(cost / 10));
}

// A card with its tag below it. Pressing it in Test me answers with `move`.
function place(scene, { names, faces, label }, move, tag, hasMoved = false) {
  const isOffered = scene.isAsking && scene.choice.costs.has(move);
  const card = isOffered
    ? element("button", { "aria-label": words.advice[move] })
    : element("div", { role: "img", "aria-label": label });
  filled(card, { class: "card " + names }, faces.map((face) => element("span", {}, face)));
  if (isOffered) card.onclick = () => scene.answerWith(move);
  const made = element("div", { class: "place" }, card, element("span", { class: "tag" }, tag));
  made.classList.toggle("moved", hasMoved);
  made.classList.toggle("best", move === scene.marks.best);
  made.classList.toggle("poor", move === scene.marks.poor);
  return made;
}
