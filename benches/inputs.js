// Seeded trees of awkward shapes, as text with the options that read them.

function leaves(count) {
  let state = 12345;
  return Array.from({ length: count }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((state >>> 12) % 2001) - 1000;
  });
}

const halves = (list) =>
  list.length === 1
    ? list[0]
    : [halves(list.slice(0, list.length >> 1)), halves(list.slice(list.length >> 1))];

/** 64 levels, each of which holds its share of the leaves and then all the rest. */
function comb(list) {
  const share = Math.ceil(list.length / 64);
  let tree = list.splice(0, share);
  while (list.length) tree = [...list.splice(0, share), tree];
  return tree;
}

export const SHAPES = {
  wide: (count) => [JSON.stringify(leaves(count)), { branching: count }],
  binary: (count) => [JSON.stringify(halves(leaves(count))), {}],
  named: (count) => [
    JSON.stringify(halves(leaves(count))).replace(/-?\d+/g, (leaf, at) => `n${at}=${leaf}`),
    {},
  ],
  lopsided: (count) => [JSON.stringify(comb(leaves(count))), {}],
};
