import { plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

async function learnerOneLevelAway(s: Stage) {
  const { id } = await s.course();
  await Promise.all(['3', '3', '4'].map((goalLevel) => s.request(id, { goal: 'hsk', goalLevel })));
  return s.first(`/admin/near-misses?classTypeId=${id}&kind=neighbouring_level`);
}

export const calls: Calls = {
  'GET /admin/matching': plain,
  'GET /admin/proposals': plain,
  'GET /admin/proposals/{id}': async (s) => ({ path: await s.proposal() }),
  'PATCH /admin/proposals/{id}': async (s) => ({ path: await s.proposal(), body: { totalSpots: 4 } }),
  'GET /admin/proposals/{id}/choices': async (s) => ({ path: await s.proposal() }),
  'POST /admin/proposals/{id}/approve': async (s) => ({ path: await s.proposal(), body: {} }),
  'POST /admin/proposals/{id}/dismiss': async (s) => ({ path: await s.proposal() }),
  'POST /admin/proposals/{id}/restore': async (s) => {
    const proposal = await s.proposal();
    await s.post(`/admin/proposals/${proposal.id}/dismiss`);
    return { path: proposal };
  },

  'GET /admin/near-misses': plain,
  'POST /admin/near-misses/{id}/invite': async (s) => ({ path: await learnerOneLevelAway(s) }),
  'POST /admin/near-misses/{id}/apply': async (s) => ({ path: await learnerOneLevelAway(s) }),
  'GET /admin/long-waitlists': plain,
  'POST /admin/long-waitlists/{id}/open-class': async (s) => {
    const { id } = await s.class({ totalSpots: 3 });
    await Promise.all(Array.from({ length: 6 }, () => s.seat(id)));
    return { path: { id } };
  },
};
