// The words beside the table: what was just played, what the coach says, and the list of moves.

// As on the handheld, an answer that costs less than this, in tenths of a point, is close.
const CLOSE = 20;

function drawComment(scene) {
  const { replay, at, position } = scene;
  const news = newsOf(scene, at);
  const said = [paragraph(`${at}. ${news}`, { id: "news", class: scene.choice || scene.isOver ? "aside" : "" })];
  if (scene.isOver) said.push(...ofTheEnding(replay.ending));
  else if (scene.isAsking) said.push(...question(scene));
  else if (scene.choice) said.push(...ofTheChoice(scene));
  // The robot's reasons would give its cards away.
  const reason = position.mover === scene.hiddenSeat ? "" : replay.reasons[at - 1];
  said.push(paragraph(reason && `${news}, for this reason: ${reason}.`, { id: "reason" }));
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
  return [paragraph(result, { id: "result" }), paragraph(sum, { id: "sum" }), paragraph(deadwood, { id: "deadwood" }), paragraph(standing)];
}

function question(scene) {
  const moves = [...scene.choice.costs.keys()];
  let asked = moves.includes(PASS) ? "Take it, or pass? Press the up card, or Pass." : "Take it, or draw? Press the up card or the stock.";
  if (isDrop(moves[0])) asked = "Which drop is best? Press a card.";
  if (moves.some(isKnock)) asked = "Knock, or play on? To play on, press a card. To knock, press Knock and then a card.";
  if (scene.isKnocking) asked = "Press the card that you would drop as you knock.";
  const giveUp = element("button", {}, "Show the answer");
  giveUp.onclick = () => scene.answerWith(null);
  return [paragraph(asked, { id: "question" }), giveUp];
}

function ofTheChoice({ replay, choice, answer }) {
  const { costs, chosen, played, best, isPoor } = choice;
  const price = (move) => (costs.get(move) ? `${points(costs.get(move))} points` : "nothing");
  const judged = (move, text, id) => paragraph(`${isPoor(move) ? "✗" : "✓"} ${text}`, { id, class: isPoor(move) ? "bad" : "good" });
  const name = replay.hasRobot ? "you" : replay.who[choice.seat];
  const playedWords = `${name} ${words.news[played]}, which cost ${price(played)}.`;
  const hasAnswered = Number.isInteger(answer);
  let inTheGame = `${hasAnswered ? "In the game" : "Next"}, ${playedWords}`;
  if (choice.wasStopped) inTheGame = `The coach stopped “${words.advice[chosen]}”, which costs ${price(chosen)}.`;
  const verdict = !isPoor(answer) ? "Right!" : costs.get(answer) < CLOSE ? "Close." : "Not the best.";
  const advice = [chosen, answer].some(isKnock) && !isKnock(best) ? `play on, and ${words.advice[best]}` : words.advice[best];
  const ofTheGame = judged(chosen, inTheGame, "chosen");
  const ofTheBest = isPoor(answer ?? chosen) && paragraph(`✓ Best: ${advice}`, { id: "best", class: "good" });
  const ofTheAnswer = hasAnswered && judged(answer, `${verdict} “${capitalised(words.advice[answer])}” costs ${price(answer)}.`, "verdict");
  return [
    ...(hasAnswered ? [ofTheAnswer, ofTheBest, ofTheGame] : [ofTheGame, ofTheBest]),
    isPoor(chosen) && paragraph((choice.why || "The coach has no one plain reason for that") + ".", { id: "why" }),
    choice.wasStopped && paragraph(`Then ${playedWords}`),
    choice.wasHinted && paragraph("This followed a hint, so it does not count in points lost."),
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
    const aid = choice?.wasHinted ? ", after a hint" : choice && choice.chosen !== move ? `, but first chose “${words.advice[choice.chosen]}”` : "";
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
