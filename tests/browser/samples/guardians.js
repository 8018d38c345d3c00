export default {
  attributes: 'variant="guardians" engine="none"',
  move: [0, 0, 6],
  answer: "as long as she follows her guardians",
};
