import type { List } from '@contract/fields.ts';
import type { DataProvider, GetListParams, Identifier, RaRecord } from 'react-admin';
import { changesBetween } from './changes.ts';
import { call, send } from './client.ts';

/** A resource is named after its route: `tutors` is `/api/admin/tutors`. */
function request<Data>(method: string, path: string, body?: unknown): Promise<Data> {
  const json = body !== undefined && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return call<Data>(
    send(new Request(`/api/admin/${path}`, { method, ...json })).then(async (response) => {
      const answer = await response.json().catch(() => undefined);
      return { response, data: answer, error: answer };
    }),
  );
}

function pathOf(resource: string, id: Identifier): string {
  return `${resource}/${encodeURIComponent(id)}`;
}

async function list<Item>(
  resource: string,
  { pagination, sort, filter }: GetListParams,
): Promise<{ data: Item[]; total: number }> {
  const values = {
    ...filter,
    ...(pagination && { limit: pagination.perPage, offset: (pagination.page - 1) * pagination.perPage }),
    // Sorting by id is react-admin's default, and here means the server's own order.
    ...(sort && sort.field !== 'id' && { sort: sort.field, order: sort.order.toLowerCase() }),
  };
  const given = Object.entries(values).filter(([, value]) => value !== '' && value !== null && value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const { items, total } = await request<List<Item>>('GET', `${resource}?${query}`);
  return { data: items, total };
}

function refuseBulk(): Promise<never> {
  return Promise.reject(new Error('Records are changed one at a time'));
}

export const dataProvider: DataProvider = {
  getList: list,
  getManyReference: (resource, { target, id, ...params }) =>
    list(resource, { ...params, filter: { ...params.filter, [target]: id } }),
  getOne: async (resource, { id }) => ({ data: await request('GET', pathOf(resource, id)) }),
  getMany: async <Item extends RaRecord>(resource: string, { ids }: { ids: Identifier[] }) => ({
    data: await Promise.all(ids.map((id) => request<Item>('GET', pathOf(resource, id)))),
  }),
  create: async (resource, { data }) => ({ data: await request('POST', resource, data) }),
  update: async (resource, { id, data, previousData }) => ({
    data: await request('PATCH', pathOf(resource, id), changesBetween(previousData ?? {}, data)),
  }),
  async delete(resource, { id, previousData }) {
    await request('DELETE', pathOf(resource, id));
    return { data: { ...previousData, id } as NonNullable<typeof previousData> };
  },
  updateMany: refuseBulk,
  deleteMany: refuseBulk,
};
