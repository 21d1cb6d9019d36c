// One match, as its score sheet.

function showSheet(match, sheet) {
  byId("sheet").querySelector("h2").textContent = match.title;
  const place = matches.indexOf(match);
  for (const [id, other] of [["earlier", matches[place - 1]], ["later", matches[place + 1]]]) {
    byId(id).href = addressOfMatch(other ?? match);
    allow(byId(id), other);
  }
  refill(
    byId("summary"),
    element("h3", { class: OUTCOME_MOODS[match.outcome] ?? "" }, match.result, marksOf(match)),
    paragraph(`${capitalised(opponentWords(match))}, under ${rulesWords(match)}. Logged on ${match.day}.`),
    match.rating
      ? element("p", {}, "Rating ", element("b", { class: ratingMood(match.rating) }, ratingWords(match.rating)))
      : paragraph(`Not rated: ${match.unrated}.`),
  );
  const heads = ["Hand", ...sheet.heads].map((head) => element("th", { scope: "col" }, head));
  const rows = sheet.rows.flatMap((row, at) => [gapBefore(row, sheet.rows[at - 1], heads.length), rowOfSheet(row)]);
  refill(byId("scores"), element("thead", {}, element("tr", {}, heads)), element("tbody", {}, rows));
  refill(byId("settlement"), sheet.notes.map((note) => paragraph(note)));
}

function rowOfSheet(row) {
  const said = `${row.place}. ${row.result}`;
  const name = handsByNumber.has(row.hand) ? element("a", { href: `#hand/${row.hand}/0` }, said) : element("span", {}, said);
  return element("tr", {}, element("th", { scope: "row" }, name), row.figures.map((figure) => element("td", {}, figure)));
}

function gapBefore(row, previous, columns) {
  const [first, last] = [(previous?.place ?? 0) + 1, row.place - 1];
  const which = first === last ? `Hand ${first} is` : `Hands ${first} to ${last} are`;
  const cell = element("th", { colspan: columns }, element("span", { class: "aside" }, `${which} not in this report.`));
  return first <= last && element("tr", {}, cell);
}
