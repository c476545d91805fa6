import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { t } from './texts.ts';
import { useDebounced } from './useDebounced.ts';

export interface SearchPickerProps<Item> {
  value: Item | null;
  onChange: (item: Item | null) => void;
  label?: string;
  error?: string;
  helperText?: string;
}

interface Source<Item> {
  queryKey: unknown[];
  search: (text: string) => Promise<Item[]>;
  nameOf: (item: Item) => string;
  detailOf: (item: Item) => string;
  placeholder: string;
}

/** Chooses one of more records than a select could hold, by searching on the server. */
export function SearchPicker<Item extends { id: string }>(props: SearchPickerProps<Item> & Source<Item>): ReactElement {
  const { value, onChange, label, error, helperText, queryKey, search, nameOf, detailOf, placeholder } = props;
  const [typed, setTyped] = useState('');
  const text = useDebounced(typed);
  const found = useQuery({
    queryKey: [...queryKey, text],
    queryFn: () => search(text),
    placeholderData: keepPreviousData,
  });
  const fault = error ?? (found.isError ? t.searchFailed : undefined);
  return (
    <Autocomplete
      value={value}
      onChange={(_event, item) => onChange(item)}
      onInputChange={(_event, input, reason) => setTyped(reason === 'input' ? input : '')}
      options={found.data ?? []}
      loading={found.isFetching}
      filterOptions={(options) => options}
      getOptionLabel={nameOf}
      getOptionKey={({ id }) => id}
      isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
      noOptionsText={t.nothingFound}
      renderOption={({ key, ...option }, item) => (
        <li key={key} {...option}>
          <ListItemText primary={nameOf(item)} secondary={detailOf(item)} />
        </li>
      )}
      renderInput={(input) => (
        <TextField {...input} {...{ label, placeholder }} error={Boolean(fault)} helperText={fault ?? helperText} />
      )}
    />
  );
}
