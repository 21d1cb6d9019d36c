// The rating and the points lost, match by match. Each point leads to its match.
// Places are in percent and the drawing is not scaled, so its text keeps its size on a phone.

const MOST_LABELLED = 6;
const AVERAGED_OVER = 10;

function drawCharts() {
  const rated = matches.filter((match) => match.rating);
  drawChart(byId("rating-chart"), rated, {
    value: (match) => match.rating.after,
    reading: (match) => `rating ${ratingWords(match.rating)}`,
    start: rated[0]?.rating.before,
  });
  const graded = matches.filter((match) => match.isJudged && match.lost);
  drawChart(byId("lost-chart"), graded, {
    value: (match) => match.lost,
    reading: (match) => `${match.lost} lost a hand`,
    isScattered: graded.length >= 2 * AVERAGED_OVER,
    start: 0,
  });
}

// The scale includes `start`. With `isScattered`, the line is a running average and does not join the points.
function drawChart(figure, shown, { value, reading, start, isScattered = false }) {
  if (!figure || !shown.length) return;
  const values = shown.map((match) => Number(value(match)));
  const ticks = roundTicks(Math.min(start, ...values), Math.max(start, ...values));
  const x = (place) => (shown.length > 1 ? 4 + (94 * place) / (shown.length - 1) : 50);
  const y = (number) => 100 - (100 * (number - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const centre = (place) => ({ cx: x(place) + "%", cy: y(values[place]) + "%" });
  const text = (said, across, down, more) => shape("text", { x: across + "%", y: down + "%", ...more }, String(said));
  const line = (isScattered ? runningAverage(values) : values).map((number, place) => `${x(place)},${y(number)}`);
  const isLabelled = shown.length <= MOST_LABELLED;
  const radius = shown.length > 400 ? 1.5 : shown.length > 40 ? 2.5 : 4.5;
  const ring = shape("circle", { class: "picked", r: 8 });
  const drawing = shape(
    "svg",
    { "aria-hidden": true },
    shape("rect", { width: "100%", height: "100%", fill: "transparent" }),
    ticks.map((tick) => shape("line", { x1: 0, x2: "100%", y1: y(tick) + "%", y2: y(tick) + "%" })),
    ticks.map((tick) => text(tick, 0, y(tick), { dx: -8, dy: 4, "text-anchor": "end" })),
    text(shown[0].title, shown.length > 1 ? 0 : 50, 100, { dy: 22, "text-anchor": shown.length > 1 ? "start" : "middle" }),
    shown.length > 1 && text(shown.at(-1).title, 100, 100, { dy: 22, "text-anchor": "end" }),
    shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, shape("polyline", { points: line.join(" ") })),
    shape(
      "g",
      { class: isScattered ? "scattered" : "" },
      shown.map((match, place) => shape("a", { href: addressOfMatch(match), tabindex: -1 }, shape("circle", { ...centre(place), r: radius }))),
    ),
    ring,
    isLabelled && shown.map((match, place) => text(value(match), x(place), y(values[place]), { class: "value", dy: -13, "text-anchor": "middle" })),
  );

  const link = element("a");
  const earlier = element("button", { class: "step", "aria-label": "Earlier match" }, "‹");
  const later = element("button", { class: "step", "aria-label": "Later match" }, "›");
  let picked;
  function pick(place) {
    picked = Math.max(0, Math.min(place, shown.length - 1));
    const match = shown[picked];
    filled(ring, centre(picked), []);
    link.href = addressOfMatch(match);
    refill(link, element("b", {}, `${match.title}: ${reading(match)}`), element("br"), `${match.day}, ${opponentWords(match)}`);
    allow(earlier, picked > 0);
    allow(later, picked < shown.length - 1);
  }
  function nearest(event) {
    const box = drawing.getBoundingClientRect();
    return Math.round((((100 * (event.clientX - box.left)) / box.width - 4) / 94) * (shown.length - 1));
  }
  // A finger cannot hover. So where the values are not written, a tap only picks a point to read.
  let opens;
  drawing.onpointerdown = (event) => {
    const before = picked;
    pick(nearest(event));
    opens = event.pointerType === "mouse" || isLabelled || picked === before;
  };
  drawing.onpointermove = (event) => pick(nearest(event));
  drawing.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (opens) link.click();
  };
  earlier.onclick = () => pick(picked - 1);
  later.onclick = () => pick(picked + 1);
  pick(shown.length - 1);
  refill(
    figure,
    drawing,
    element("div", { class: "reading", "aria-live": "polite" }, earlier, link, later),
    isScattered && element("figcaption", { class: "aside" }, `Each point is a match. The line is the average of the ${AVERAGED_OVER} around it.`),
  );
}

// A few whole, round numbers that span the values.
function roundTicks(least, most) {
  const rough = Math.max((most - least) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => size >= rough);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, place) => (first + place) * step);
}

function runningAverage(values) {
  return values.map((_, place) => {
    const start = Math.max(0, Math.min(place - AVERAGED_OVER / 2, values.length - AVERAGED_OVER));
    return values.slice(start, start + AVERAGED_OVER).reduce((sum, value) => sum + value) / AVERAGED_OVER;
  });
}
