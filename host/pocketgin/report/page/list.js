// The list of matches. How it is narrowed and sorted is kept in the address.

const form = byId("narrow");
// For each of the form's menus, the choices that a match fits.
const FITS = {
  opponent: (match) => [match.opponent],
  outcome: (match) => [match.outcome],
  rules: (match) => [match.rules],
  kind: (match) => [match.rating ? "Rated" : "Not rated", ...match.marks],
};
const ORDERS = {
  oldest: (found) => found,
  best: (found) => byPointsLost(found, 1),
  worst: (found) => byPointsLost(found, -1),
};
const OUTCOME_MOODS = { Won: "good", Lost: "bad", "Given up": "bad" };

const opponentWords = (match) => (match.opponent === "two players" ? "" : "against ") + match.opponent;
const marksOf = (match) => match.marks.flatMap((mark) => [" ", element("span", { class: "mark" }, mark)]);
const ratingMood = ({ before, after }) => (after > before ? "good" : after < before ? "bad" : "");

function rulesWords({ rules, target }) {
  const [preset, ...options] = rules.split(" ");
  return `${preset} rules` + (options.length ? ` with ${options.join(" ")}` : "") + (target ? `, to ${target}` : "");
}

function lostWords({ lost, lostInAll, opponent }) {
  if (lostInAll) return `${lostInAll} lost in all`;
  return lost && (opponent === "two players" ? "Player 1: " : "") + `${lost} lost a hand`;
}

function ratingWords({ before, after }) {
  return after === before ? `${after}, no change` : `${after} ${after > before ? "▲" : "▼"}${Math.abs(after - before)}`;
}

// A match that has no grade comes last either way.
function byPointsLost(found, way) {
  return found.sort((one, other) => !one.lost - !other.lost || way * (one.lost - other.lost));
}

function showList(options) {
  for (const field of form.elements) field.value = options.get(field.name) ?? "";
  byId("narrowing").open = [...options].length > 0 || innerWidth > 700;
  fillList();
}

function fillList() {
  const wanted = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  const fits = (match) => Object.keys(FITS).every((name) => !wanted[name] || FITS[name](match).includes(wanted[name]));
  const isInTime = (match) => match.day >= (wanted.since ?? "") && match.day <= (wanted.until ?? match.day);
  const found = matches.filter((match) => fits(match) && isInTime(match));
  const ordered = wanted.order ? ORDERS[wanted.order](found) : found.reverse();
  const isNarrowed = found.length < matches.length;
  refill(byId("rows"), ordered.map(rowOfList));
  byId("found").textContent = (isNarrowed ? `${found.length.toLocaleString("en")} of ` : "") + counted(matches.length, "match.", "matches.");
  byId("show-all").hidden = !isNarrowed;
  byId("to-list").href = addressWith("#matches", wanted);
}

function rowOfList(match) {
  const cell = (names, ...children) => element("span", { class: names }, ...children, " ");
  const link = element(
    "a",
    { class: "match", href: addressOfMatch(match) },
    cell("name", element("b", {}, match.title), marksOf(match)),
    cell("day", match.day),
    cell("opponent", capitalised(opponentWords(match))),
    cell("rules", rulesWords(match)),
    cell("result " + (OUTCOME_MOODS[match.outcome] ?? ""), match.result),
    match.rating ? cell("rating " + ratingMood(match.rating), ratingWords(match.rating)) : cell("rating aside", "Not rated"),
    cell("lost", lostWords(match)),
  );
  return element("li", {}, link);
}

for (const [name, choices] of Object.entries(FITS)) {
  form.elements[name].append(...[...new Set(matches.flatMap(choices))].sort().map((choice) => new Option(choice)));
}
form.onsubmit = (event) => event.preventDefault();
form.onchange = () => {
  fillList();
  history.replaceState(null, "", byId("to-list").getAttribute("href"));
};
