// Reads what packing.py wrote.

const unpacked = new Map();

function block(number) {
  if (!unpacked.has(number)) {
    const bytes = Uint8Array.from(atob(byId("block-" + number).textContent), (letter) => letter.charCodeAt(0));
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    unpacked.set(number, new Response(stream).json());
  }
  return unpacked.get(number);
}

const { matches, words } = await block(0);
// Every hand that can be replayed, in the order of play.
const hands = matches.flatMap((match) => match.hands.map(([number, mistakes]) => ({ number, mistakes, match })));
const handsByNumber = new Map(hands.map((hand) => [hand.number, hand]));

const sheetOf = async (match) => (await block(match.block)).sheets[match.id];
const replayOf = async (hand) => (await block(hand.match.block)).hands[hand.number];
const addressOfMatch = (match) => "#match/" + match.id;
