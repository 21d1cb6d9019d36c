// The words beside the table: what was just played, what the coach says, and the list of moves.

// As on the handheld, an answer that costs less than this, in tenths of a point, is close.
const CLOSE = 20;

function drawComment(scene) {
  const { replay, at, position } = scene;
  // The robot's reasons would give its cards away.
  const reason = position.mover === scene.hiddenSeat ? "" : replay.reasons[at - 1];
  const said = [paragraph(`${at}. ${newsOf(scene, at)}`, { id: "news" })];
  if (scene.isOver) said.push(...ofTheEnding(replay.ending));
  else if (scene.isAsking) said.push(...question(scene));
  else if (scene.choice) said.push(...ofTheChoice(scene));
  else if (scene.isTesting) said.push(paragraph("There is nothing for you to choose here. Step on, or go to a mistake."));
  said.push(paragraph(reason && `The robot's reason: ${reason}.`, { id: "reason" }));
  const meanings = meaningsIn(said.filter(Boolean).map((each) => each.textContent).join(" "));
  refill(byId("comment"), said, meanings.map((meaning) => paragraph(meaning, { class: "aside" })));
}

// Of the move that led to this position.
function newsOf({ replay, positions, hiddenSeat }, at) {
  if (!at) return `${replay.who[replay.dealer]} dealt`;
  const { mover, card } = positions[at];
  const move = replay.moves[at - 1];
  let news = words.news[move];
  if (move === UP) news = "took " + words.cards[card];
  if (move === DOWN && mover !== hiddenSeat) news = "drew " + words.cards[card];
  if (at === replay.moves.length) news = replay.ending.news || news;
  return `${replay.who[mover]} ${news}`;
}

function ofTheEnding({ sentences, standing }) {
  const [result, deadwood, sum] = sentences;
  return [paragraph(result, { id: "result" }), paragraph(deadwood, { id: "deadwood" }), paragraph(sum, { id: "sum" }), paragraph(standing)];
}

function question(scene) {
  const moves = [...scene.choice.costs.keys()];
  const mayKnock = moves.some(isKnock);
  let asked = moves.includes(PASS) ? "Take it, or pass? Press the up card, or Pass." : "Take it, or draw? Press the up card or the stock.";
  if (isDrop(moves[0])) asked = "Which drop is best? Press a card.";
  if (mayKnock) asked = scene.isKnocking ? "Press the card to knock with." : "Knock, or play on? Press a card, or Knock first.";
  const button = (text, onclick, attributes) => Object.assign(element("button", attributes, text), { onclick });
  return [
    paragraph(asked, { id: "question" }),
    mayKnock && button("Knock", scene.toggleKnocking, { id: "knock", "aria-pressed": scene.isKnocking }),
    button("Show the answer", () => scene.answerWith(null)),
  ];
}

function ofTheChoice({ replay, choice, answer }) {
  const { costs, chosen, played, best, isPoor } = choice;
  const priced = (move) => words.advice[move] + (costs.get(move) ? `, which costs ${points(costs.get(move))} points` : ", which costs nothing");
  const judged = (lead, move, id) =>
    paragraph(`${isPoor(move) ? "✗" : "✓"} ${lead}: ${priced(move)}`, { id, class: isPoor(move) ? "bad" : "good" });
  const hasAnswered = Number.isInteger(answer);
  const name = replay.who[choice.seat];
  const showsBest = isPoor(chosen) || (hasAnswered && isPoor(answer));
  const told = [chosen, played, answer, showsBest && best];
  // Every other move has its price on the table.
  const knock = [...costs.keys()].find(isKnock);
  return [
    hasAnswered && judged(!isPoor(answer) ? "Right" : costs.get(answer) < CLOSE ? "Close" : "Not the best", answer, "verdict"),
    judged(chosen !== played ? "The coach stopped" : hasAnswered ? `${name} played` : `${name} chose`, chosen, "chosen"),
    showsBest && paragraph(`✓ Best: ${words.advice[best]}`, { id: "best", class: "good" }),
    isPoor(chosen) && paragraph((choice.why || "That is for several small reasons") + ".", { id: "why" }),
    chosen !== played && paragraph(`${name} then chose ${priced(played)}.`),
    choice.wasHinted && paragraph("This followed a hint, so it does not count in points lost."),
    knock && !told.includes(knock) && paragraph(`Another choice: ${priced(knock)}.`),
  ];
}

function meaningsIn(text) {
  return words.terms.flatMap(([spelling, meaning]) => {
    const isUsed = text.includes(spelling);
    text = text.replaceAll(spelling, ""); // A gin out is not a plain out.
    return isUsed ? [meaning] : [];
  });
}

// A person's choice leads to the position before it, and any other move to the one after it.
function drawMoves(scene) {
  const { replay, positions, at } = scene;
  const rows = replay.moves.slice(0, scene.isTesting ? at : undefined).map((move, number) => {
    const choice = choiceAt(replay, positions, number);
    const cost = choice ? choice.costs.get(choice.chosen) : costsAt(replay, number).get(move);
    const isMistake = cost >= words.leastMistake;
    const isPriced = choice || (isMistake && positions[number].turn !== scene.hiddenSeat);
    const aid = choice?.wasHinted ? ", after a hint" : choice && choice.chosen !== move ? ", after the coach's stop" : "";
    const price = element("span", { class: choice && isMistake ? "bad" : "aside" }, isPriced && points(cost));
    return { target: choice ? number : number + 1, cells: [String(number + 1), newsOf(scene, number + 1) + aid, price] };
  });
  if (!scene.isTesting || scene.isOver) rows.push({ target: replay.moves.length, cells: ["", replay.ending.sentences[0], ""] });
  const current = rows.findLast((row) => row.target <= at);
  const items = rows.map((row, index) => {
    const [number, news, price] = row.cells;
    const attributes = { id: "move-" + index, "aria-current": row === current, tabindex: row === (current ?? rows[0]) ? 0 : -1 };
    const button = element("button", attributes, element("span", { class: "aside" }, number), element("span", {}, withCards(news)), price);
    button.onclick = () => scene.goTo(row.target);
    return element("li", {}, button);
  });
  const list = byId("moves");
  refill(list, items);
  list.scrollTop = (items[rows.indexOf(current)]?.offsetTop ?? 0) - list.clientHeight / 2;
}
