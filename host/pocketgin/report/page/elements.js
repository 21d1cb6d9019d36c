// Makes the page's elements. Text is always added as text, and never as markup.

const byId = (id) => document.getElementById(id);
const SUITS = "♣♦♥♠";

function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// A child that is false, null or empty is left out, so that a condition can stand in its place.
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat().filter(Boolean));
  return made;
}

function refill(parent, ...children) {
  parent.replaceChildren();
  filled(parent, {}, children);
}

// The selector after a suit keeps a phone from drawing it as an emoji.
const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

// The text, with each card that it names in the colour of its suit.
function withCards(text) {
  const coloured = (card) => element("span", { class: "suit-" + SUITS.indexOf(card.at(-1)) }, withPlainSuits(card));
  return text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, place) => (place % 2 ? coloured(part) : part));
}

const paragraph = (text, attributes = {}) => text && element("p", attributes, withCards(text));
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const points = (tenths) => (tenths / 10).toFixed(1);
const counted = (number, one, many) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

// A button that is really disabled would drop the keyboard's focus.
function allow(control, isAllowed) {
  control.setAttribute("aria-disabled", !isAllowed);
}
