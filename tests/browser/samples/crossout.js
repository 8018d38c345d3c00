export default {
  attributes: 'board="4x2" engine="none"',
  move: { row: 1 },
  answer: "The second player wins",
};
