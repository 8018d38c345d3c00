export default {
  attributes: 'power="2" engine="none"',
  move: [1, -2],
  answer: "The angel is never trapped",
};
