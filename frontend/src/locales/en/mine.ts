export const mine = { mine: { title: 'My Classes' } };
