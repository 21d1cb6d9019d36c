// Shows the view that the address names, so that every place survives a reload and can be linked to:
//   #luck                          a section of the overview
//   #matches?opponent=club         the list, narrowed
//   #match/40                      the match whose first stored hand is number 40
//   #hand/42/17?hide=1&test=1      stored hand 42, after 17 moves

const VIEWS = ["overview", "list", "sheet", "replay", "lost-way"];

function addressWith(path, options) {
  const query = String(new URLSearchParams(Object.entries(options).filter(([, value]) => value)));
  return query ? `${path}?${query}` : path;
}

// Fetches what the address needs. It gives the view's id, and a function that fills that view.
async function prepare(address) {
  const [path, query] = address.slice(1).split("?");
  const [name, number, at] = path.split("/");
  const options = new URLSearchParams(query);
  const notHere = (what) => ["lost-way", () => refill(byId("lost-way").querySelector("h2"), `That ${what} is not in this report`)];
  if (name === "matches") return ["list", () => showList(options)];
  if (name === "match") {
    const match = matches.find(({ id }) => id === Number(number));
    const sheet = match && (await sheetOf(match));
    return match ? ["sheet", () => showSheet(match, sheet)] : notHere("match");
  }
  if (name === "hand") {
    const hand = handsByNumber.get(Number(number));
    const replay = hand && (await replayOf(hand));
    return hand ? ["replay", () => showReplay(hand, replay, parseInt(at) || 0, options)] : notHere("hand");
  }
  return ["overview", () => {}];
}

async function follow() {
  const address = location.hash;
  const [view, fill] = await prepare(address);
  if (address !== location.hash) return; // The viewer has gone on while that was being unpacked.
  const left = history.state;
  for (const id of VIEWS) byId(id).hidden = id !== view;
  document.title = "Pocket Gin report";
  fill();
  const section = view === "overview" ? byId(address.slice(1)) : byId(view);
  const link = left && [...byId(view).querySelectorAll("a[href]")].find((each) => each.getAttribute("href") === left.by);
  (link ?? section?.querySelector("h2"))?.focus({ preventScroll: true });
  if (left) scrollTo(0, left.scroll);
  else if (view === "overview" && section) section.scrollIntoView();
  else scrollTo(0, 0);
}

// This lets Back return to the same place in a long list, and to the link that led away from it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) history.replaceState({ scroll: scrollY, by: link.getAttribute("href") }, "");
});
addEventListener("hashchange", follow);
drawCharts();
await follow();
document.body.classList.add("ready");
