import { defineEntity, p } from '@mikro-orm/core';

export const SchoolPicture = defineEntity({
  name: 'SchoolPicture',
  tableName: 'pictures',
  properties: { name: p.text().primary(), mediaType: p.text(), bytes: p.blob() },
});
