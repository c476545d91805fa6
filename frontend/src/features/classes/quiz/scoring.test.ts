import { describe, expect, it } from 'vitest';
import { recommend } from './scoring.ts';

const aClass = (fields) => ({
  language: 'mandarin',
  classTypeName: 'Mandarin',
  classTypeCategory: '',
  spotsLeft: 1,
  status: 'active',
  backgrounds: [],
  ...fields,
});

function rank(classes, answers = {}) {
  const given = {
    background: 'english_speaker',
    language: 'mandarin',
    goals: ['business', 'conversation'],
    ...answers,
  };
  return recommend(classes.map(aClass), (item) => item.backgrounds, given);
}

describe('recommending classes', () => {
  it('gives 3 for the language, 2 for each goal and 1 for the background, and calls 4 perfect', () => {
    const results = rank([
      {},
      { backgrounds: ['english_speaker'] },
      { classTypeCategory: 'Business、conversation，exam_prep' },
      { classTypeName: 'Business' },
    ]);
    expect(results.map(({ match }) => [match.score, match.isPerfect])).toEqual([
      [7, true],
      [5, true],
      [4, true],
      [3, false],
    ]);
  });

  it('matches general learning to a class type that has no category', () => {
    const results = rank([{ classTypeCategory: 'business' }, {}], { goals: ['general'] });
    expect(results.map(({ match }) => match.goals)).toEqual([['general'], []]);
  });

  it('leaves out a language that was not asked for, however well the rest fits', () => {
    const cantonese = { language: 'cantonese', classTypeCategory: 'business' };
    expect(rank([cantonese])).toEqual([]);
    expect(rank([cantonese, {}], { language: 'both' }).map(({ match }) => match.score)).toEqual([5, 3]);
  });

  it('breaks ties by the most spots left, and recommends only running classes', () => {
    const results = rank([{ spotsLeft: 0, status: 'full' }, { spotsLeft: 4 }, { spotsLeft: 9, status: 'cancelled' }]);
    expect(results.map(({ item }) => item.spotsLeft)).toEqual([4, 0]);
  });
});
