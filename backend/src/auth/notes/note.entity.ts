import { defineEntity, p } from '@mikro-orm/core';
import { uuidKey } from '../../platform/database/columns.ts';
import { Learner, User } from '../accounts/account.entities.ts';

export const LearnerNote = defineEntity({
  name: 'LearnerNote',
  tableName: 'learner_notes',
  properties: {
    id: uuidKey,
    learnerId: () =>
      p.manyToOne(Learner).mapToPk().fieldName('learner_id').deleteRule('cascade').index('learner_notes_by_learner'),
    text: p.text(),
    authorId: () => p.manyToOne(User).mapToPk().fieldName('author_id').nullable(),
    createdAt: p.datetime(),
  },
});
