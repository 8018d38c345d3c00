export default {
  attributes: 'variant="guardians" engine="none"',
  move: [0, 0, 6],
  answer: "Each cube has a guardian",
};
