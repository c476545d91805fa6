import { CATEGORIES, CLASS_STATUSES, splitCategories } from '@contract/choices.ts';
import { LANGUAGES } from '@contract/tracks.ts';
import type { Day } from '@contract/week.ts';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { FilterLiveForm, TextInput, useListContext } from 'react-admin';
import { useClassTypes } from '../api/queries.ts';
import type { Bound } from '../ui/fields.tsx';
import { optionsOf } from '../ui/format.ts';
import { DayPicker, Picker } from '../ui/pickers.tsx';

export function ClassFilters(): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const { data: types = [] } = useClassTypes();
  const categories = new Set([
    ...CATEGORIES,
    ...types.flatMap(({ category }) => splitCategories(category)),
    ...LANGUAGES,
  ]);
  function bind<Value>(name: string): Bound<Value> {
    return { value: filterValues[name], onChange: (value) => setFilters({ ...filterValues, [name]: value }) };
  }

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: '1.5fr repeat(3, minmax(0, 1fr))' },
        gap: 1.5,
        px: { xs: 2, sm: 2.5 },
        pt: 0.5,
        pb: 2,
      }}
    >
      <FilterLiveForm>
        <TextInput
          source="q"
          label="Search"
          placeholder="Class type or tutor"
          helperText={false}
          margin="none"
          slotProps={{ inputLabel: { shrink: true } }}
        />
      </FilterLiveForm>
      <Picker label="Category" empty="All" options={optionsOf([...categories])} {...bind<string>('classType')} />
      <Picker label="Status" empty="All" options={optionsOf(CLASS_STATUSES)} {...bind<string>('status')} />
      <DayPicker empty="All" {...bind<Day>('day')} />
    </Box>
  );
}
