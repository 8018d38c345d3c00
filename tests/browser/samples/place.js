export default {
  attributes: 'board="6x6" goal="pack" pieces="9 1x4"',
  move: [[0, 0], [1, 0], [2, 0], [3, 0]],
  answer: "every 1 × 4 bar covers",
};
