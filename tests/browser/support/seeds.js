/** Has "Another like this" draw the same problems on every run. A few seeds give a classic, under its own title. */
export const fixSeeds = (page) =>
  page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(++seed);
  });
