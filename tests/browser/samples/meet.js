export default {
  attributes: 'board="5x5" start="0,0 3,0"',
  move: [[1, 0], [3, 1]],
  answer: "Every step changes colour",
};
