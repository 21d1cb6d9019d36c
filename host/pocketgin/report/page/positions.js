// Moves the cards of a hand about, to give the table before its first move and after each one.
// Cards and moves have gincore's numbers. What melds, and what a move costs, come from replays.py.

const [KNOCK, PASS, UP, DOWN] = [0x40, 0x80, 0x81, 0x82];
const isDrop = (move) => move < PASS;
const isKnock = (move) => move >= KNOCK && move < PASS;
const cardOf = (move) => move & ~KNOCK;
const rankOf = (card) => card & 15;
const suitOf = (card) => card >> 4;

// In a position, `mover` made the latest move, which moved `card`. `turn` is the seat to move next.
// `shown` is the cards that were taken from the pile, in sight of both.
function positionsOf(replay) {
  const { deck, dealer, moves } = replay;
  const dealt = (seat) => deck.slice(0, 20).filter((_, place) => place % 2 === Number(seat === dealer));
  const found = [{ held: [dealt(0), dealt(1)], melds: [[], []], pile: [deck[20]], stock: 31, shown: [], turn: 1 - dealer }];
  moves.forEach((move, number) => {
    const now = structuredClone(found[number]);
    const seat = (now.mover = now.turn);
    now.card = null;
    if (move === UP || move === DOWN) {
      now.card = move === UP ? now.pile.pop() : deck[52 - now.stock--];
      now.held[seat].push(now.card);
      if (move === UP) now.shown.push(now.card);
    } else {
      now.turn = 1 - seat;
      if (isDrop(move) && !(isKnock(move) && replay.ending.isBigGin)) {
        now.card = cardOf(move);
        now.held[seat] = now.held[seat].filter((card) => card !== now.card);
        now.pile.push(now.card);
      }
    }
    found.push(now);
  });
  for (const [first, seat, melds] of replay.melds) {
    for (const position of found.slice(first)) position.melds[seat] = melds;
  }
  return found;
}

const isRobot = (replay, seat) => replay.hasRobot && seat === 1;
const valueOf = (replay, card) => (rankOf(card) ? Math.min(rankOf(card) + 1, 10) : replay.ace);

// The cost of each move that was priced here, best first.
function costsAt(replay, at) {
  const prices = replay.prices[at] ?? [];
  return new Map(prices.flatMap((move, place) => (place % 2 ? [] : [[move, prices[place + 1]]])));
}

// The choice that a person faces after `at` moves, if there is one.
// `chosen` differs from `played` if the coach stopped their first choice.
function choiceAt(replay, positions, at) {
  const costs = costsAt(replay, at);
  const seat = positions[at].turn;
  if (!costs.size || isRobot(replay, seat)) return null;
  const played = replay.moves[at];
  const [, chosen = played, why = ""] = replay.mistakes.find(([number]) => number === at) ?? [];
  const isPoor = (move) => costs.get(move) >= words.leastMistake;
  const [wasHinted, wasStopped] = [replay.hints.includes(at), replay.stops.includes(at)];
  return { seat, costs, played, chosen, why, isPoor, best: [...costs.keys()][0], wasHinted, wasStopped };
}
