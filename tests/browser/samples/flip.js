export default {
  attributes: 'board="4x4" flips="rows columns" start="b3"',
  move: [[0, 0], [1, 0], [2, 0], [3, 0]],
  answer: "switches an even number of lamps",
};
