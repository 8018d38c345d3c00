export default {
  attributes: 'board="9x9" engine="none"',
  move: [4, 5],
  answer: "it takes two jumps",
};
