export default {
  attributes: 'board="6x6" goal="pack" pieces="9 1x4"',
  move: [1, 0],
  answer: "Every 1 × 4 bar",
};
