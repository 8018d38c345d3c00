export default {
  attributes: 'board="4x4" start="a4" goal="path" end="d1"',
  move: [1, 0],
  answer: "Every step goes from",
};
