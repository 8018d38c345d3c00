export default {
  attributes: 'board="8x8" holes="a1 h8" pieces="domino"',
  move: [[0, 0], [1, 0]],
  answer: "32 sand cells",
};
