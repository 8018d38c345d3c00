export default {
  attributes: 'start="3x3"',
  move: [[1, 0], [2, 0], [3, 0]],
  answer: "flips all three parities",
};
